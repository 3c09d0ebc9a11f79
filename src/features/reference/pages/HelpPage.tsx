import project from "../../../../package.json";
import { SiteLink } from "../../../ui/SiteLink";

const TOPICS = [
  ["first-ship", "Your first ship", "A walkthrough, from a blank sheet to a priced design."],
  ["workbook", "The workbook", "Its sheets, names and house rules."],
  ["modelling", "Tables and charts of your own", "A whole ship in one cell, with ASTRO.SHIP."],
  ["auditing", "Auditing", "Tracing a result, and finding changed formulas."],
  ["sharing", "Sharing", "Sending a workbook or a design."],
  ["installing", "When it goes wrong", "#NAME?, old functions and other problems."],
  ["index", "The whole manual", "With every helper for referees."],
];

export default function HelpPage() {
  return (
    <>
      <h2>Help</h2>
      <p className="aside">These open in your browser.</p>
      {TOPICS.map(([page, title, about]) => (
        <div key={page} className="entry">
          <SiteLink to={`manual/${page}.html`}>{title}</SiteLink>
          <small>{about}</small>
        </div>
      ))}
      <p>
        Nothing leaves your workbook: see <SiteLink to="manual/privacy.html">the privacy statement</SiteLink>.
      </p>
      <p className="aside">
        This is Astrowright {project.version}. <SiteLink to="third-party-notices.txt">Third-party notices</SiteLink>
      </p>
    </>
  );
}
