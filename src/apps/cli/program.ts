/**
 * The astrowright command. Exit 0 on success, 1 when an audit or a comparison finds something, 2 on bad input, 70 on a bug.
 * Each command imports what only it needs, since loading takes longer than most of them do.
 */
import { Command, CommanderError, Option } from "commander";
import { join } from "node:path";
import { inspect } from "node:util";
import project from "../../../package.json";
import { rulesOf } from "../../features/catalogue/constants";
import { FoundShip, Handout } from "../../features/handouts/sheets/handout";
import { startingLimits } from "../../features/optimiser/rules/limits";
import { Design } from "../../features/ship/rules/design";
import { designRecord, shipName } from "../../features/ship/rules/record";
import { shipResult } from "../../features/ship/rules/result";
import { accept, InputError } from "../../lib/fields/kinds";
import { isMarked } from "../../lib/fields/secret";
import { finish } from "../../lib/longWork";
import { keysOf } from "../../lib/records";
import { counted } from "../../lib/text/words";
import { Book } from "../../workbook/model/book";
import type { Edition } from "../../workbook/model/identity";
import { DEVELOPMENT_PORT, siteFiles, siteUrl } from "../site/site";
import type { DeckplanOptions } from "./deckplan";
import { allConstants, checkWritable, fromFile, loadToShow, loadWithBook, saveFiles, toShow } from "./files";
import { PackOptions } from "./pack";
import { portOption } from "./port";
import { addSearchOptions, searchIn } from "./search";
import type { ServeOptions } from "./serve";
import { isSystemError } from "./systemError";

export interface Surroundings {
  /** The folder of the built add-in. */
  dist: string;
  out(text: string): void;
  err(text: string): void;
}

/** EX_SOFTWARE, in sysexits.h. */
const BUG = 70;

const DESIGN = "a .json file, one of our workbooks, a link, or a sample ship's name";

const SHIP = ["--ship <name>", "which ship of a workbook, from a sheet or the Fleet, if not the one in view"] as const;

const REFEREE = "keep the referee's notes in the JSON";

interface Picking {
  ship?: string;
}

interface Saving {
  output: string;
  force?: boolean;
}

export async function run(argv: string[], { dist, out, err }: Surroundings): Promise<number> {
  // A ship's name must not be able to send commands to the terminal.
  const print = (text: string) => out(`${text.trimEnd().replace(/[^\P{Cc}\t\n]/gu, "")}\n`);
  const printJson = (data: unknown) => print(JSON.stringify(data, null, 2));
  const printError = (message: string) =>
    err(
      `astrowright: ${message
        .trim()
        .replace(/^error: /, "")
        .replace(/[\s\p{Cc}]+/gu, " ")}\n`,
    );
  let status = 0;

  const program = new Command("astrowright")
    .description("Design Victorian spaceships, and write and audit their workbooks.")
    .version(project.version)
    .exitOverride()
    .configureOutput({ writeOut: out, writeErr: err, outputError: printError });

  program
    .command("design")
    .description("print a ship's design record")
    .argument("<design>", DESIGN)
    .option(...SHIP)
    .option("--json", "print the result as JSON")
    .addOption(new Option("--as <style>", "print a post: markdown, bbcode or book").conflicts("json"))
    .action(async (given: string, options: Picking & { json?: boolean; as?: string }) => {
      const design = await loadToShow(given, options.ship);
      if (options.json) printJson(shipResult(design));
      else if (options.as !== undefined) {
        const { POST_STYLE, POSTS } = await import("../../features/handouts/rules/post");
        print(POSTS[accept("--as", POST_STYLE, options.as)](design));
      } else print(designRecord(design, keysOf(design.houseRules).length > 0 ? await allConstants() : undefined));
    });

  program
    .command("workbook")
    .description("write the workbook, with a ship filled in")
    .argument("[design]", DESIGN, "Astronef")
    .option(...SHIP)
    .requiredOption("-o, --output <file>", "the .xlsx file to write")
    .option("--plain", "the plain edition, which needs no add-in")
    .option("--games <list>", "all, or some games with commas between, such as ether,prism", "futures")
    .option("--force", "overwrite the file if it exists")
    .action(async (given: string, options: Picking & Saving & { games: string; plain?: boolean }) => {
      const edition = options.plain ? "plain" : "add-in";
      const saving = { force: options.force, input: given };
      await checkWritable(options.output, saving);
      const { design, more: source } = await loadWithBook(given, (book) => book, options.ship);
      const { workbookFor } = await import("../../features/template/template");
      const { fileOf } = await import("./workbookFile");
      const { gamesNamed } = await import("../../features/template/games");
      const book = workbookFor(design, edition, gamesNamed(options.games));
      const left = source && (await (await import("./leftBehind")).leftBehind(source, book));
      await saveFiles(new Map([[options.output, await fileOf(book)]]), saving);
      print(
        `Wrote ${options.output}, in the ${edition} edition.${design.refereeNotes ? " It holds the referee's notes." : ""}`,
      );
      if (left)
        print([`It has only ${shipName(design)} and the house rules. Not copied from ${given}:`, ...left].join("\n  "));
    });

  program
    .command("convert")
    .description("write a whole workbook again, in today's format, and list what could not be carried over")
    .argument("<file>", "one of our .xlsx workbooks, of any release")
    .requiredOption("-o, --output <file>", "the .xlsx file to write")
    .addOption(new Option("--edition <edition>", "if it is to change").choices(["plain", "add-in"]))
    .addOption(new Option("--players", "write a new plain workbook that has no secret").conflicts("clubTemplate"))
    .option("--club-template", "write only a club's name, rules, catalogue and places, in a new workbook")
    .option("--force", "overwrite the file if it exists")
    .action(
      async (path: string, options: Saving & { edition?: Edition; players?: boolean; clubTemplate?: boolean }) => {
        const { output, edition, force } = options;
        const saving = { force, input: path };
        await checkWritable(output, saving);
        if (options.players && edition === "add-in")
          throw new InputError(
            "A players' copy is the plain edition. Convert the copy afterwards, if you want the other.",
          );
        const convert = options.clubTemplate
          ? (await import("./club")).asClubTemplate
          : (await import("./convert"))[options.players ? "forThePlayers" : "converted"];
        const { fileOf } = await import("./workbookFile");
        const { book, notes } = await fromFile(path, (bytes) => convert(bytes, edition));
        await saveFiles(new Map([[output, await fileOf(book)]]), saving);
        print([`Wrote ${output}.`, ...notes].join("\n  "));
      },
    );

  program
    .command("card")
    .description("write a ship's card, as one self-contained page")
    .argument("<design>", DESIGN)
    .option(...SHIP)
    .requiredOption("-o, --output <file>", "the .html file to write")
    .option("--force", "overwrite the file if it exists")
    .action(async (given: string, { output, force, ship }: Picking & Saving) => {
      const { cardPage } = await import("../../features/handouts/rules/cardPage");
      const { handoutOf } = await import("../../features/handouts/sheets/handout");
      const loaded = await loadWithBook(given, (book, _, found) => handoutOf(book, found), ship);
      const { design, condition, crew }: Handout = loaded.more ?? loaded;
      await saveFiles(new Map([[output, cardPage(design, condition, crew)]]), { force, input: given });
      print(`Wrote ${output}.`);
    });

  program
    .command("pack")
    .description("write the evening's handouts, as one page to print")
    .argument("<design>", DESIGN)
    .requiredOption("-o, --output <file>", "the .html file to write")
    .option(
      "--ship <name>",
      "a ship of the workbook, in place of the one in view and the campaign's; repeat it for more",
      (name, names: string[] = []) => [...names, name],
    )
    .option("--parts <list>", "only some of cards, plans, itinerary, log, duel and blank, with commas between")
    .option("--referee", "add the referee's screen, the secrets and any secret ships")
    .option("--force", "overwrite the file if it exists")
    .action(async (given: string, { output, force, ...options }: Saving & PackOptions) => {
      const { html, leftOut } = await (await import("./pack")).packOf(given, options);
      await saveFiles(new Map([[output, html]]), { force, input: given });
      const wrote = `Wrote ${output}.${options.referee ? " Its last pages are for the referee only." : ""}`;
      print([wrote, ...leftOut.map((why) => `Left out. ${why}`)].join("\n  "));
    });

  program
    .command("deckplan")
    .description("draw a ship's decks, on a grid of one yard")
    .argument("<design>", DESIGN)
    .option(...SHIP)
    .option("--json", "print the rooms and doors as JSON")
    .option("-o, --output <file>", "an .svg file to print, or a .png file for a virtual tabletop")
    .option("--pixels <number>", "the side of a square in a PNG: 70 (the default) or 100")
    .option("--force", "overwrite the file if it exists")
    .action(async (given: string, options: DeckplanOptions) =>
      print(await (await import("./deckplan")).deckplan(given, options)),
    );

  program
    .command("itinerary")
    .description("fly a ship from Earth through some stops, with no resupply, and say whether it can finish the trip")
    .argument("<design>", DESIGN)
    .option(...SHIP)
    .requiredOption("--start <date>", "the departure date, such as 1909-09-24")
    .requiredOption("--via <stops>", "places with commas between, each with its days in port: Moon:2,Mars:7,Earth")
    .option("--json", "print the legs, and the first that fails, as JSON")
    .action(async (given: string, options: Picking & { start: string; via: string; json?: boolean }) => {
      const { itineraryOf } = await import("./itinerary");
      const { data, text } = await itineraryOf(given, options);
      if (options.json) printJson(data);
      else print(text);
    });

  program
    .command("audit")
    .description("list a workbook's changed formulas and house rules, by sheet and cell")
    .argument("<file>", "one of our .xlsx workbooks or, with --against, also a design file or a link")
    .option("--against <template>", "a club's template: any rule or row that differs from it is a fault")
    .action(async (path: string, { against }: { against?: string }) => {
      if (against !== undefined) {
        const { text, passes } = await (await import("./club")).auditAgainst(path, against);
        status = passes ? 0 : 1;
        return print(text);
      }
      const { auditReport, isClean } = await import("../../features/audit/findings");
      const findings = await fromFile(path, async (bytes) => {
        const { audit } = await import("../../features/audit/audit");
        const { openWorkbook } = await import("../../features/template/open");
        const { XlsxFile } = await import("../../hosts/xlsx/read");
        const { book, template } = await openWorkbook(new XlsxFile(bytes).book);
        return audit(book, template);
      });
      print(auditReport(findings));
      if (!isClean(findings)) status = 1;
    });

  program
    .command("compare")
    .description("list what differs between two copies, and what each change cost")
    .argument("<old>", DESIGN)
    .argument("<new>", "the same")
    .option("--ship <name>", "compare only this ship of each workbook")
    .option("--base <design>", "the copy that both started from, to say who changed what")
    .option("--json", "print the prices, and each change with its share, as JSON")
    .action(async (old: string, fresh: string, options: Picking & { base?: string; json?: boolean }) => {
      const { compareFiles, comparisonText } = await import("./compare");
      const { comparisonData } = await import("../../features/compare/comparisonReport");
      const comparison = await compareFiles(old, fresh, options.base, options.ship);
      if (options.json) printJson(comparisonData(comparison));
      else print(comparisonText(comparison, old, fresh));
      if (comparison.remarks.length > 0)
        throw new InputError(`The comparison is not complete. ${comparison.remarks.join(" ")}`);
      if (comparison.lines.length > 0) status = 1;
    });

  addSearchOptions(program.command("optimise").alias("optimize"))
    .description("find the cheapest design that matches this one's performance")
    .argument("<design>", DESIGN)
    .option(...SHIP)
    .option("--json", "print the design and its result as JSON")
    .option("--referee", REFEREE)
    .action(async (given: string, options: Record<string, unknown>) => {
      const read = async (book: Book, ship: Design, { sheet }: FoundShip) => {
        const { heldSpeedOf } = await import("../../features/ship/sheets/heldSpeed");
        return { heldSpeed: sheet ? heldSpeedOf(book, sheet) : undefined, shown: await toShow(book, ship) };
      };
      const { design, more: { heldSpeed, shown = design } = {} } = await loadWithBook(
        given,
        read,
        options.ship as string | undefined,
      );
      const start = options.referee ? design : shown;
      const { optimise } = await import("../../features/optimiser/rules/optimise");
      const { savings } = await import("../../features/optimiser/rules/savings");
      const { optimumReport, withResult } = await import("./reports");
      const rules = rulesOf(start);
      const search = searchIn(options, startingLimits(start, rules, heldSpeed));
      const optimum = finish(optimise(start, search, rules));
      if (options.json) printJson(withResult(optimum.best.design, { referee: !!options.referee }));
      else print(optimumReport(start, search, optimum, finish(savings(start, search, rules, optimum.best))));
    });

  program
    .command("fleet")
    .description("calculate every ship in a list")
    .argument("<file>", "a .csv, .json or .xlsx list with a row for each ship, or one of our workbooks")
    .option("--json", "print each design and its result as JSON")
    .option("--referee", `list secret ships too, and ${REFEREE}`)
    .action(async (path: string, options: { json?: boolean; referee?: boolean }) => {
      const { readFleetFile } = await import("../../features/fleet/import/readFile");
      const { fleetReport, withResult } = await import("./reports");
      const { designs: all, remarks } = await fromFile(path, async (bytes) =>
        readFleetFile(bytes, await allConstants()),
      );
      const designs = all.filter(({ secret }) => options.referee || !isMarked(secret));
      if (designs.length < all.length)
        remarks.push(`Left out ${counted(all.length - designs.length, "secret ship")}. Add --referee to list all.`);
      for (const remark of remarks) printError(`${path}: ${remark}`);
      if (options.json) printJson(designs.map((design) => withResult(design, options)));
      else print(fleetReport(designs));
    });

  program
    .command("site")
    .description("write the add-in and its manifest, ready for static hosting")
    .requiredOption("--url <url>", "the HTTPS address that the folder will have", siteUrl)
    .requiredOption("-o, --output <folder>", "the folder to write")
    .option("--force", "overwrite files that exist")
    .action(async (options: { url: URL; output: string; force?: boolean }) => {
      const files = [...(await siteFiles(dist, options.url))].map(
        ([path, contents]) => [join(options.output, path), contents] as const,
      );
      await saveFiles(new Map(files), { force: options.force, input: join(dist, "manifest.xml") });
      print(`Wrote ${options.output}. Publish it at ${options.url.href} and send people there.`);
    });

  program
    .command("serve")
    .description("serve the add-in over HTTPS on localhost, for sideloading")
    .option("--port <number>", "the port to listen on", portOption, DEVELOPMENT_PORT)
    .option("--sideload", "also register the add-in with desktop Excel")
    .option("--cert <file>", "use this certificate, and install none")
    .option("--key <file>", "the certificate's private key")
    .option("--http", "plain HTTP, for a look in a browser; Excel will not load it")
    .action(async (options: ServeOptions) => {
      const { serve } = await import("./serve");
      print(await serve(dist, options));
    });

  try {
    await program.parseAsync(argv, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    // System errors, such as a file we may not read, are also for the user to fix.
    if (error instanceof InputError || isSystemError(error)) {
      printError(error.message);
      return 2;
    }
    printError(
      "This is a bug in Astrowright, not a problem with your input. Please report it, with the details below.",
    );
    err(`${inspect(error)}\n`);
    return BUG;
  }
}
