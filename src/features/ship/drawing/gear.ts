/** What stands on the deck or hangs from the keel. Each is drawn about its foot at (0, 0), with the bow to the right. */
import { upTo } from "../../../lib/maths/numbers";
import { BOLD, box, d, FINE, MEDIUM, oval, Pen } from "./pen";

export interface Gear {
  /** Identifies the kind in the finished drawing. */
  name: string;
  width: number;
  height: number;
  /** It runs on below its foot, where the hull hides it. */
  draw(pen: Pen): void;
}

const gear = (name: string, width: number, height: number, draw: Gear["draw"]): Gear => ({ name, width, height, draw });

const pedestal = (pen: Pen, half: number, height: number) =>
  pen.shape(d`M${-half * 1.6} 12L${-half * 0.6} ${-height}H${half * 0.6}L${half * 1.6} 12Z`);

export const PROPELLER = gear("propeller", 46, 74, (pen) => {
  pen.line("M-6 14L-6-44M20 14L2-44", MEDIUM);
  pen.line("M-6 2L13-9L-6-17L8-26L-6-32L4-39", FINE);
  pen.dashes(oval(-17, -47, 4.5, 26), FINE, 2, 2);
  pen.blot("M-17-47C-23-57-21-70-17-72C-13-70-12-57-17-47C-11-37-13-24-17-22C-21-24-22-37-17-47Z");
  pen.shape("M-20-47L-12-51.5H4Q14-50 15-47Q14-44 4-42.5H-12Z");
  pen.line("M-12-45H10M-10-43.7H6M-8-51.5V-42.5", FINE);
});

export const LIFEBOAT = gear("lifeboat", 42, 34, (pen) => {
  pen.line("M-10 12V-6M10 12V-6M-10 0L10-6M10 0L-10-6");
  pen.shape("M-11-20H11A7.5 7.5 0 0 1 11-5H-11A7.5 7.5 0 0 1-11-20Z");
  pen.line(
    ["M-16-8H16M-14-6.4H14M-17.5-10H17.5M-11-20V-5M11-20V-5", oval(-4.5, -14.5, 1.8), oval(4.5, -14.5, 1.8)],
    FINE,
  );
  // Its rotor, folded.
  pen.line("M0-20V-26M-17-22L0-26L17-22");
});

export const MAXIM = gear("maxim", 21, 20, (pen) => {
  pen.line("M-8 8L-2-12L4 8M-2-12V8");
  pen.shape("M-2-16.5L8-18L8.5-14.5L-1.5-12.5Z");
  pen.blot("M-8-15L-2-16L-1.5-12.5L-7.5-11.7ZM8-16.8L11.5-17.2V-16.4L8-15.8Z");
});

export const GATLING = gear("gatling", 28, 24, (pen) => {
  pedestal(pen, 4, 10);
  pen.shape("M-9-18H0V-10H-9Z");
  pen.line("M0-16.5H13M0-14H13M0-11.5H13M5-17.5V-10.5M12-17.5V-10.5");
  pen.blot(oval(-4.5, -20, 3));
});

export const CANNON = gear("cannon", 31, 30, (pen) => {
  pedestal(pen, 4, 11);
  pen.shape("M-11-12L14-27L15.6-24.4L-8.5-7.5Z");
  pen.line("M-9-9L14.6-25M12-26L13.8-23", FINE);
  pen.shape(oval(-2, -13, 3.6));
  pen.blot(oval(-2, -13, 1));
});

export const SEARCHLIGHT = gear("searchlight", 22, 25, (pen) => {
  pen.line("M-3 12V-10M-7-16V-10H1V-16");
  pen.shape("M2-22L-6-21Q-11-16.5-6-12L2-11Z");
  pen.line("M5-20.5L12-23M5-16.5H13M5-12.5L12-10M-6-14H2", FINE);
  pen.line("M2-22.5V-10.5", BOLD);
});

export const TELESCOPE = gear("telescope", 28, 28, (pen) => {
  pen.shape("M1-13L10-26L13-24L5-10Z");
  pen.shape("M-11 12V-5A11 11 0 0 1 11-5V12Z");
  pen.line("M-11-5H11M0-16Q-6-12-6-5M0-16Q6-12 6-5M0-16V-5", FINE);
});

export const DERRICK = gear("derrick", 62, 68, (pen) => {
  pen.line("M-22 12V-66", BOLD);
  pen.line("M-22-6L24-52", MEDIUM * 1.4);
  pen.line("M-22-64L24-52V-30M-22-64L-30 6M24-30L18-24M24-30L30-24", FINE);
  pen.shape(box(17, -24, 14, 12));
  pen.line("M17-24L31-12M31-24L17-12", FINE);
  pen.shape(oval(-12, -3, 5));
});

export const HOUSING = gear("extra", 34, 30, (pen) => {
  pen.shape("M-13 12V-14Q0-28 13-14V12Z");
  pen.line("M-13-14H13M-13-4H13M7-18V0M9.5-16V0M11.5-15V0M0-21V-27", FINE);
  pen.shape([oval(-3, -9, 2.6), oval(0, -28, 1.8)]);
});

export const mast = (height: number) =>
  gear("mast", 14, height + 3, (pen) => {
    pen.line(d`M0 12V${-height}`, MEDIUM * 1.5);
    pen.line(d`M-6 6L0 ${-height * 0.7}L6 6M-5 ${5 - height}H5`, FINE);
    pen.blot(oval(0, -height, 1.3));
  });

export const ENSIGN = gear("ensign", 26, 46, (pen) => {
  pen.line("M10 12L7-44");
  pen.shape("M7-43Q0-46-5-42T-15-41L-14-28Q-9-27-4-30T8-30Z", FINE);
  pen.blot("M7-43Q1-45.5-3-43L-2.5-37Q2-39 7.4-36.5Z");
});

export const CIVIL_TOWER = gear("tower", 36, 46, (pen) => {
  pen.shape("M-12 12L-11-32H11L12 12Z");
  pen.shape("M-14-32H14V-35Q0-47-14-35Z");
  pen.blot([-8.5, -2, 4.5].map((x) => box(x, -28, 4, 7)));
  pen.line("M-11.5-17H11.5M-11.5-15H11.5M7-15V0M9-15V0M10.5-15V0M0-41V-46", FINE);
});

export const ARMOURED_TOWER = gear("tower", 58, 62, (pen) => {
  pen.line("M-6-26V-52M-16-14L-6-48M2-26L-6-48");
  pen.shape("M-13-58H1L0-51H-12Z");
  pen.shape("M-27 12L-22-13H22L28 12Z");
  pen.shape("M-11-13L-9-29H15L19-13Z");
  pen.blot([-6, 1.5, 9].map((x) => box(x, -24, 5.5, 1.8)));
  pen.dashes("M-20-10H21M-9-16H17", 1.2, 0, 3.5);
  pen.line("M-23.5-5H24M-24-2.5H24.5", FINE);
});

const PANE = 9;

/** A glazed promenade, as the Astronef has. */
export const glassDeck = (panes: number) =>
  gear("promenade", panes * PANE + 28, 26, (pen) => {
    const half = (panes * PANE) / 2;
    pen.shape(d`M${-half - 12} 14V-6Q${-half - 12} -22 ${-half} -22H${half}Q${half + 12} -22 ${half + 12} -6V14Z`);
    pen.line(
      [...upTo(panes + 1).map((pane) => d`M${pane * PANE - half} -22V-4`), d`M${-half - 9} -16H${half + 9}`],
      FINE,
    );
    pen.line(
      upTo(panes).map((pane) => (pane % 3 ? "" : d`M${pane * PANE - half + 2} -7l4-6`)),
      FINE,
    );
    pen.line(d`M${-half - 12} -4H${half + 12}M${-half} -24H${half}`);
  });

/** These two are drawn upright, and hung upside down. */
export const ENGINE = gear("engine", 30, 20, (pen) => {
  pen.shape("M-12 12V-2Q-11-13 0-14Q11-13 12-2V12Z");
  pen.line("M-12-3H12M-10-8H10M-7-11H7M-11-5.5H11", FINE);
  pen.blot("M-3-14L0-20L3-14Z");
});

export const BOMB = gear("bomb", 27, 14, (pen) => {
  pen.line("M-2 8V-6M5 8V-6", FINE);
  pen.blot("M-8-8Q0-13 7-11.5Q12-10 12-8Q12-6 7-4.5Q0-3-8-8L-12-12V-4Z");
});

export const PERSON_FEET = 6;

/** A gentleman in a top hat, 100 high with it, standing on (0, 0). */
export function person(): Pen {
  const pen = new Pen(1, "person");
  pen.blot([
    "M-4.5-100H4.5L4-91H8V-89.5H-8V-91H-4Z",
    oval(0, -85.5, 4.6, 5.4),
    "M-3-80L-10-77L-13.5-52L-10.5-51L-8-66L-9.5-35H-7L-6.5-3L-11-1V0H-1.5L0-35L1.5 0H11V-1L6.5-3L7-35H9.5L8-66L13-51L16-52L10-77L3-80Z",
    "M14-52L19 0H20L15.5-52Z",
  ]);
  return pen;
}
