/** The preview must follow its attributes alone, so this page itself brings it into view when its player begins. */
document.addEventListener('phasechange', ({ target, detail }) => {
  if (detail.phase === 'playing' && document.activeElement === target)
    target.scrollIntoView({ block: 'nearest' });
});
