import { EXAMPLE_FLYERS, EXAMPLE_GUNS, muster } from "../src/rules/ether/forces";
import { forecast } from "../src/rules/ether/simulation";
import { finish } from "../src/rules/longWork";

const start = performance.now();
const result = finish(forecast({ flyers: muster(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} }, 10_000, 1));
console.log(`10,000 duels: ${(performance.now() - start).toFixed(0)} ms`, result);
