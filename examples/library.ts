// Plays a dogfight with no server: the bot of bot.ts against the referee's. Usage: npx tsx examples/library.ts
import { createBot, createGame, gameFromView, loadGame, type SavedGame, validateSquad } from 'xwing-referee/engine';
import own from './bot.js';

const pilots = ['wedgeantilles', 'lukeskywalker', 'biggsdarklighter'].map((name) => ({ name }));
const squad = { faction: 'rebel', pilots };
const { valid, points } = validateSquad(squad);
console.log(`The squad costs ${points} points, and is ${valid ? 'legal' : 'illegal'}.`);

let game = createGame({ mission: 'dogfight', seed: 'a', seats: [{ side: 'red', squad }, { side: 'blue' }] });
const theirs = createBot({ level: 'easy', seed: 'b' });

function playUntil(isDone: () => boolean): void {
  for (let [decision] = game.decisions(); decision && !isDone(); [decision] = game.decisions()) {
    const events = game.apply((decision.seat === 0 ? own : theirs)(game.view(decision.seat), decision));
    for (const { type, text } of events) if (type === 'ship-destroyed') console.log(text);
  }
}

playUntil(() => game.view().attack?.attacker.startsWith('red') === true);

// A search tries things in games that it makes from its own view, so that it cannot see the real dice or dials.
const view = game.view(0);
const tries = Array.from({ length: 20 }, (_, seed) => {
  const imagined = gameFromView(view, { seat: 0, seed: `${seed}` });
  const events = [];
  for (let [next] = imagined.decisions(); next && imagined.view().attack; [next] = imagined.decisions())
    events.push(...imagined.apply(own(imagined.view(next.seat), next)));
  return events.some(({ type }) => type === 'damage-suffered');
});
console.log(`Red's attack does damage in ${tries.filter(Boolean).length} of ${tries.length} imagined games.`);

const text = JSON.stringify(game.save());
game = loadGame(JSON.parse(text) as SavedGame);
playUntil(() => false);
console.log(game.view().result?.text);
