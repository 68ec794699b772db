/** A game never scrolls its page, so this page brings one fully into view when its player begins. */
document.addEventListener('phasechange', ({ target, detail }) => {
  if (detail.phase === 'playing' && document.activeElement === target)
    target.scrollIntoView({ block: 'nearest' });
});
