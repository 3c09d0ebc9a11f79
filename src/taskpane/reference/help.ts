import { useEffect, useState } from "react";
import type { Attempt } from "../../rules/attempt";
import { InputError } from "../../rules/kinds";
import type { FunctionHelp } from "../../workbook/calls/catalogue";

/** The descriptions that Excel itself shows, from the same file. */
export function useFunctionHelp(): Attempt<FunctionHelp[]> {
  const [help, setHelp] = useState<Attempt<FunctionHelp[]>>({ value: [] });
  useEffect(() => {
    fetch("functions.json")
      .then((response) => response.json())
      .then(
        ({ functions }) => setHelp({ value: functions }),
        () =>
          setHelp({
            error: new InputError(
              "The list of functions could not be fetched. Check the network, then open the pane again.",
            ),
          }),
      );
  }, []);
  return help;
}
