import { createContext, useContext } from "react";

export const Navigation = createContext<{ showTab(name: string): void; isShown: boolean }>({
  showTab() {},
  isShown: true,
});

export const useNavigation = () => useContext(Navigation);
