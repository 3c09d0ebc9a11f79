import fc from "fast-check";

fc.configureGlobal({ seed: 1889, numRuns: 200 });
