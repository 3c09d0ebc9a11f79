import { type ReactNode, useEffect, useRef } from "react";

interface Props {
  /** The name of the log in view. Another log is shown from the top of the page. */
  log?: string;
  children: ReactNode;
}

/**
 * The buttons that play the next step, and the result of the last. If the map or form above is too tall for the pane,
 * these stay at its foot. It cannot leave its parent, so that must hold the whole page.
 */
export function Dock({ log, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => void ref.current?.closest("[role=tabpanel]")?.scrollTo(0, 0), [log]);
  // A field that gets the keyboard focus must scroll clear of the dock.
  useEffect(() => {
    const dock = ref.current!;
    const { style } = dock.parentElement!;
    const observer = new ResizeObserver(() => style.setProperty("--dock", `${dock.offsetHeight}px`));
    observer.observe(dock);
    return () => observer.disconnect();
  }, []);
  return (
    <div className="dock" ref={ref}>
      {children}
    </div>
  );
}
