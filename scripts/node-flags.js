// Node's flags for the tests' processes, which share the cores: none has one spare for V8's own threads.

/** Collects garbage seldom, and on the thread that made it. */
export const ROOMY = [
  "--single-threaded-gc",
  "--min-semi-space-size=32",
  "--max-semi-space-size=64",
  "--initial-old-space-size=1024",
];

/** For a bundler or a compiler, which runs much code too briefly to repay the cost of inlining it. */
export const FOR_TOOLS = [...ROOMY, "--no-turbo-inlining"];
