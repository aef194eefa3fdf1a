// The libraries, which the page loads as globals. The types of d3, dagre and Prism declare their own.
declare const Chart: typeof import("chart.js").Chart;
declare const DOMPurify: typeof import("dompurify").default;
declare const marked: typeof import("marked").marked;

type Child = Node | string | number | null | undefined | false | Child[];

/** An address, taken apart. The signal fires when the user leaves the page. */
interface Route {
  parts: string[];
  query: URLSearchParams;
  signal: AbortSignal;
}

interface Page {
  title: string;
  content: Child;
}

// What SiteData writes into the page.

interface Outline {
  name: string;
  generatedAt: number;
  overview: string;
  nodes: ProjectNode[];
  runs: Runs;
  contracts: Family[];
  hasIdentities: boolean;
  images: Record<string, string>;
}

interface ProjectNode {
  id: string;
  type: string;
  name: string;
  package: string;
  description: string;
  columns: { name: string; type: string; description: string }[];
  /** Places in the outline's nodes. */
  parents: number[];
  use?: { test: string; column: string | null; node: string | null };
  hidden?: true;
}

interface Details {
  facts: [label: string, value: string][];
  code: string;
  compiled: string;
}

type Runs = Record<string, [status: string, millis: number, finishedAt: number]>;

interface Family {
  id: string;
  name: string;
  package: string;
  versions: Version[];
}

interface Version {
  id: string;
  version: string | null;
  status: string;
  enforced: boolean;
  access: string;
  deprecation: string | null;
  columns: { key: string; name: string; type: string | null }[];
  constraints: string[];
  readers: { id: string; pinned: boolean }[];
  differences: { change: string; verdict: string; columns: string[]; message: string }[];
}

// What the server answers, by the path below /api.

type Cell = string | null;

interface Answers {
  runs: Runs;
  "history/records": { key: string[]; records: { key: string[]; versions: number; at: Cell }[] };
  "history/timeline": { key: string[]; columns: string[]; versions: RecordVersion[]; more: boolean };
  "history/as-of": { time: Cell; days: string[]; columns: string[]; rows: Cell[][]; more: boolean };
  "history/growth": {
    calendar: boolean;
    days: (Changes & { date: string })[];
    rowsPerDay: number;
    rowsByYear: number[];
    runs: (Changes & { run: number; action: string; at: Cell; rows: number })[];
    more: boolean;
  };
  "history/findings": {
    findings: { kind: string; explanation: string; keys: number; sampleKeys: string[]; repairable: boolean }[];
    warnings: string[];
  };
  "identities/report": {
    types: string[];
    people: number;
    ids: number;
    largest: { id: string; ids: number; identifiers: number }[];
    shared: (Identifier & { ids: number; people: number })[];
  };
  "identities/people": {
    types: string[];
    hashed: boolean;
    asOf: Cell;
    moments: string[];
    count: number;
    people: Person[];
  };
}

interface Fault {
  code: string;
  message: string;
  hint: string | null;
}

interface Changes {
  added: number;
  changed: number;
  deleted: number;
}

interface RecordVersion {
  change: string;
  from: Cell;
  to: Cell;
  values: Cell[];
  differences: { column: string; before: Cell }[];
  deletedAt: Cell;
}

interface Identifier {
  type: string;
  value: string;
}

interface Person {
  activeId: string;
  idCount: number;
  identifierCount: number;
  ids: { id: string; seenWith: Identifier[] }[];
  identifiers: (Identifier & { first: Cell; last: Cell })[];
  merges: { child: string; parent: string; at: Cell; event: Cell; app: Cell }[];
}
