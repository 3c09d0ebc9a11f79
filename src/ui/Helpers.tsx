import { Spinner } from "@fluentui/react-components";
import { Suspense, useState, type ComponentType } from "react";
import { Choice } from "./Form";
import { Navigation, useNavigation } from "./navigation";

/** A tab with several helpers, one in view at a time. Each is loaded when first chosen, and then keeps its place. */
export function Helpers({ label, of }: { label: string; of: Record<string, ComponentType> }) {
  const [opened, setOpened] = useState(Object.keys(of).slice(0, 1));
  const navigation = useNavigation();
  return (
    <>
      <div className="picker">
        <Choice
          label={label}
          value={opened[0]!}
          options={Object.keys(of)}
          onChange={(name) => setOpened([name, ...opened.filter((other) => other !== name)])}
        />
      </div>
      {Object.entries(of)
        .filter(([name]) => opened.includes(name))
        .map(([name, Helper]) => (
          <div key={name} hidden={name !== opened[0]}>
            <Navigation.Provider value={{ ...navigation, isShown: navigation.isShown && name === opened[0] }}>
              <Suspense fallback={<Spinner size="small" label="Loading" />}>
                <Helper />
              </Suspense>
            </Navigation.Provider>
          </div>
        ))}
    </>
  );
}
