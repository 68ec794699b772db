const game = document.querySelector('scroll-shooter');
const showScore = () => (document.getElementById('score').textContent = `Score: ${game.score}`);

game.labels = { title: 'Island hopper' };
game.addEventListener('score', showScore);
game.addEventListener('phasechange', showScore);
// The game is all that this page holds, so it may have the keyboard from the start.
game.focus();
