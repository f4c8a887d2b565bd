// React records the stack of every element that it makes, and at Vitest's 100 frames that is half of a render.
Error.stackTraceLimit = 10;
