/** Every game's helpers: as a page of cards, and as a menu above the one in use. */
import {
  Badge,
  Button,
  Menu,
  MenuButton,
  MenuGroup,
  MenuGroupHeader,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from "@fluentui/react-components";
import { Fragment, useEffect, useState } from "react";
import { entriesOf, keysOf } from "../../../lib/records";
import { useNavigation, useWhileShown } from "../../../ui/navigation";
import { useWorkbook } from "../../../ui/workbook";
import { HELPERS } from "./helpers";
import { unfinishedIn, type Unfinished } from "./unfinished";

export function Games() {
  const { showPage } = useNavigation();
  const book = useWhileShown(useWorkbook().book);
  const [unfinished, setUnfinished] = useState<Unfinished[]>([]);
  useEffect(() => {
    let isLatest = true;
    // The helper itself says so if its rules cannot be fetched.
    unfinishedIn(book).then(
      (found) => isLatest && setUnfinished(found),
      () => undefined,
    );
    return () => void (isLatest = false);
  }, [book]);

  return entriesOf(HELPERS).map(([game, helpers]) => (
    <Fragment key={game}>
      <h2>{game}</h2>
      <div className="offers">
        {entriesOf(helpers).map(([name, about]) => (
          <Button key={name} size="small" onClick={() => showPage(name)}>
            <strong>{name}</strong> <span>{about}</span>
            {unfinished.some(({ page }) => page === name) && (
              <Badge color="warning" shape="rounded">
                Unfinished
              </Badge>
            )}
          </Button>
        ))}
      </div>
    </Fragment>
  ));
}

export function HelperBar({ page, showPage }: { page: string; showPage(name: string): void }) {
  return (
    <>
      <Button size="small" appearance="subtle" shape="circular" aria-label="Games" onClick={() => showPage("Games")}>
        ‹ Games
      </Button>
      <Menu inline positioning={{ align: "end", autoSize: "height" }}>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton size="small" appearance="subtle" shape="circular" aria-current="page">
            <span className="game">{entriesOf(HELPERS).find(([, helpers]) => page in helpers)?.[0]}</span> {page}
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            {entriesOf(HELPERS).map(([game, helpers]) => (
              <MenuGroup key={game}>
                <MenuGroupHeader>{game}</MenuGroupHeader>
                {keysOf(helpers).map((name) => (
                  <MenuItem key={name} onClick={() => showPage(name)}>
                    {name}
                  </MenuItem>
                ))}
              </MenuGroup>
            ))}
          </MenuList>
        </MenuPopover>
      </Menu>
    </>
  );
}
