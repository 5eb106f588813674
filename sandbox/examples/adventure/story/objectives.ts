import type { TileMap, Vector2 } from 'hazel-web';
import { PLACES, type Place, type Progress } from '../progress.js';

interface Objective {
  /** The flag that completes it. */
  flag: string;
  text: string;
  /** Where the minimap's marker leads: a map, and the name of an object on it. */
  place: Place;
  object: string;
}

/** The story in order. The current objective is the first whose flag is not raised. */
// biome-ignore format: a table
const OBJECTIVES: Objective[] = [
  { flag: 'quest', text: 'Talk to the keeper', place: 'village', object: 'keeper' },
  { flag: 'sword', text: 'Get a sword from the smith', place: 'village', object: 'smith' },
  { flag: 'one-block', text: 'Explore the cave', place: 'cave', object: 'one-block' },
  { flag: 'braziers', text: 'Light the four braziers', place: 'cave', object: 'braziers' },
  { flag: 'two-blocks', text: 'Open the eastern gate', place: 'cave', object: 'two-blocks' },
  { flag: 'key', text: 'Find the key', place: 'cave', object: 'key-chest' },
  { flag: 'door', text: 'Unlock the door by the lake', place: 'cave', object: 'door' },
  { flag: 'warden', text: 'Defeat the Warden', place: 'lair', object: 'warden' },
  { flag: 'ember', text: 'Take the ember', place: 'lair', object: 'warden' },
  { flag: 'beacon', text: 'Light the beacon', place: 'village', object: 'beacon' },
];
const LAST_ERRANDS: Objective[] = [
  { flag: 'cat', text: 'Find Soot, the lost cat', place: 'cave', object: 'cat' },
  { flag: 'container', text: 'Take Soot to the child', place: 'village', object: 'child' },
];

export function objectiveOf({ flags }: Progress): Objective | undefined {
  // A player may get the sword without a word with the keeper.
  const isDone = ({ flag }: Objective): boolean => flags.has(flag) || (flag === 'quest' && flags.has('sword'));
  return OBJECTIVES.find((each) => !isDone(each)) ?? LAST_ERRANDS.find((each) => !isDone(each));
}

/** The point of a map to head for: the objective itself, or else the exit that leads towards it. */
export function goalOn(map: TileMap, place: Place, progress: Progress): Vector2 | undefined {
  const objective = objectiveOf(progress);
  if (!objective) return undefined;
  if (objective.place === place) return map.object(objective.object).bounds.center;
  const isShortcut = place === 'lair' && progress.flags.has('ember');
  const next = PLACES[PLACES.indexOf(place) + Math.sign(PLACES.indexOf(objective.place) - PLACES.indexOf(place))];
  return map.object(`to-${isShortcut ? 'village' : next}`).bounds.center;
}
