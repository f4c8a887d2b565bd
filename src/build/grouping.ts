/**
 * Which modules share a file. Modules with the same users always do. On a slow line a request costs
 * as much as a few kilobytes, so small groups are then joined wherever that saves more than it adds.
 */

export interface Source {
  readonly imports: readonly string[];
  /** Roughly what it adds to a download. */
  readonly bytes: number;
  /** It may go only to those that need it. */
  readonly exclusive: boolean;
}

/** What a request is worth, in bytes. */
const REQUEST = 2_000;
/** The most bytes that any one user may be sent without needing them. */
export const MOST_SPARE = 3_000;

interface Group {
  readonly modules: string[];
  readonly users: ReadonlySet<number>;
  readonly bytes: number;
  readonly exclusive: boolean;
  readonly imports: ReadonlySet<string>;
}

function groupOf(parts: readonly Group[]): Group {
  const [first, second] = parts;
  if (first && !second) return first;
  return {
    modules: parts.flatMap(({ modules }) => modules),
    users: new Set(parts.flatMap(({ users }) => [...users])),
    bytes: parts.reduce((sum, { bytes }) => sum + bytes, 0),
    exclusive: parts.some(({ exclusive }) => exclusive),
    imports: new Set(parts.flatMap(({ imports }) => [...imports])),
  };
}

function byUsers(groups: readonly Group[]): Group[] {
  const alike = new Map<string, Group[]>();
  for (const group of groups) {
    const key = [...group.users].sort().join();
    alike.set(key, [...(alike.get(key) ?? []), group]);
  }
  return [...alike.values()].map(groupOf);
}

/** The users of only one of two groups, and the bytes that each would gain from the other. */
interface Burden {
  readonly users: readonly number[];
  readonly bytes: number;
}

/** What joining two groups would do. */
interface Join {
  readonly pair: readonly [Group, Group];
  readonly burdens: readonly Burden[];
  /** What it adds to downloads, for each request that it saves. */
  readonly price: number;
}

function joinOf(a: Group, b: Group): Join {
  const burden = (sent: Group, { users }: Group): Burden => ({
    users: [...users].filter((user) => !sent.users.has(user)),
    bytes: sent.exclusive ? Infinity : sent.bytes,
  });
  const [onB, onA] = [burden(a, b), burden(b, a)];
  const requests = a.users.size - onA.users.length;
  const burdens = [onB, onA].filter(({ users }) => users.length > 0);
  const added = burdens.reduce((sum, { users, bytes }) => sum + users.length * bytes, 0);
  return { pair: [a, b], burdens, price: requests === 0 ? Infinity : added / requests };
}

/** Returns `joinOf` with a memory, since all but a few groups outlast each round. */
function joiner(): typeof joinOf {
  const known = new Map<Group, Map<Group, Join>>();
  return (a, b) => {
    let joins = known.get(a);
    if (joins === undefined) known.set(a, (joins = new Map<Group, Join>()));
    let join = joins.get(b);
    if (join === undefined) joins.set(b, (join = joinOf(a, b)));
    return join;
  };
}

/** The join that pays best, if any pays. */
function bestJoin(
  groups: readonly Group[],
  spare: readonly number[],
  joining: typeof joinOf,
): Join | undefined {
  const homes = new Map(groups.flatMap((group) => group.modules.map((id) => [id, group])));
  // A join must bring no third file with it. That also keeps files from importing each other.
  const bringsNoMore = (a: Group, b: Group): boolean =>
    [...a.imports].every((id) => {
      const home = homes.get(id) ?? a;
      return home === a || [...b.users].every((user) => home.users.has(user));
    });
  const isTooMuch = ({ users, bytes }: Burden): boolean =>
    users.some((user) => (spare[user] ?? 0) + bytes > MOST_SPARE);
  let best: Join | undefined;
  for (const [index, a] of groups.entries()) {
    for (const b of groups.slice(0, index)) {
      const join = joining(a, b);
      if (join.price >= (best?.price ?? REQUEST) || join.burdens.some(isTooMuch)) continue;
      if (bringsNoMore(a, b) && bringsNoMore(b, a)) best = join;
    }
  }
  return best;
}

/** The modules of each file. `needs` holds, for each user, all the modules that it imports. */
export function filesFor(
  sources: ReadonlyMap<string, Source>,
  needs: readonly ReadonlySet<string>[],
): string[][] {
  let groups = byUsers(
    [...sources].map(([id, source]) => ({
      ...source,
      modules: [id],
      imports: new Set(source.imports),
      users: new Set(needs.flatMap((needed, user) => (needed.has(id) ? [user] : []))),
    })),
  );
  const spare = needs.map(() => 0);
  const joining = joiner();
  for (let join; (join = bestJoin(groups, spare, joining));) {
    const { pair, burdens } = join;
    for (const { users, bytes } of burdens) {
      for (const user of users) spare[user] = (spare[user] ?? 0) + bytes;
    }
    groups = byUsers([...groups.filter((group) => !pair.includes(group)), groupOf(pair)]);
  }
  return groups.map(({ modules }) => modules);
}
