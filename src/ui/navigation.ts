import { createContext, useContext, useState } from "react";

export const Navigation = createContext<{ showPage(name: string): void; isShown: boolean }>({
  showPage() {},
  isShown: true,
});

export const useNavigation = () => useContext(Navigation);

/** `value` as it was when this page was last in view, so that a hidden page does no long calculations. */
export function useWhileShown<T>(value: T): T {
  const { isShown } = useNavigation();
  const [seen, setSeen] = useState(value);
  if (isShown && seen !== value) setSeen(value);
  return isShown ? value : seen;
}
