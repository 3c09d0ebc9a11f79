import { Link } from "@fluentui/react-components";
import { counted } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { TableLink } from "../../../ui/TableLink";
import { useWorkbook } from "../../../ui/workbook";
import { hasTemplate } from "../../../workbook/model/identity";
import type { Opponent } from "../../campaign/rules/craft";
import { SKILLS, type CrewMember, type Skill } from "../../campaign/rules/crew";
import { isNamed } from "../../campaign/rules/journal";
import { PEOPLE } from "../../campaign/sheets/campaignSheet";
import { addRows } from "../../campaign/sheets/journalEdits";

const POSTS: Record<Skill, string> = {
  pilot: "pilot",
  mechanic: "engineer",
  gunnery: "gunner",
  luck: "Gatling gunner",
};

interface Props {
  ship: Opponent;
  skill: Skill;
  /** Whoever aboard is best at it, and fit. */
  member?: CrewMember;
  typed: unknown;
}

/** Says whose skill a form has or, if it is nobody's, offers to keep it. */
export function WhoseSkill({ ship, skill, member, typed }: Props) {
  const { book } = useWorkbook();
  const { run, outcome } = useAction();
  const { label } = SKILLS[skill];
  const table = (words: string) => <TableLink name={PEOPLE.name}>{words}</TableLink>;
  if (member)
    return (
      <small>
        {table(member.name)} has {label} {member[skill]}
        {member.wounds > 0 && `, and ${counted(member.wounds, "wound")}`}.
      </small>
    );
  const name = `${ship.name}'s ${POSTS[skill]}`;
  if (ship.crew?.some((each) => each[skill] !== undefined || isNamed(each.name, name)))
    return (
      <small>
        Nobody in {table(`${ship.name}'s crew`)} has {label} and is fit to use it.
      </small>
    );
  if (typeof typed !== "number" || !hasTemplate(book)) return null;
  const keep: Work = async ({ write }) =>
    void (await addRows(write, `adding ${name} to the crew`, () => [
      [PEOPLE, [{ name, ship: ship.name, [skill]: typed }]],
    ]));
  return (
    <>
      <small>
        <Link inline onClick={({ detail }) => void (detail > 1 || run(keep))}>
          Keep {label} {typed} for {name}
        </Link>
      </small>
      {outcome}
    </>
  );
}
