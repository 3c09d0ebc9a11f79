/** The manual as web pages, from the same Markdown that the repository shows. */
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { filesIn, type Files } from "./files";
import { functionPages } from "./functionPages";
import { page } from "./page";

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "link" && !token.href.includes(":"))
      token.href = token.href
        .replace(/^docs\//, "")
        .replace(/\.md\b/, ".html")
        .replace(/^LICENSE$/, "licence.txt");
  },
});

const pageFor = (text: string) => page(/^# (.*)/m.exec(text)?.[1] ?? "", markdown.parse(text, { async: false }));

/** `root` is the package's folder. */
export async function manualFiles(root: string): Promise<Files> {
  const files: Files = new Map(functionPages());
  for (const [path, contents] of await filesIn(join(root, "docs")))
    files.set(`manual/${path.replace(/\.md$/, ".html")}`, path.endsWith(".md") ? pageFor(String(contents)) : contents);
  const readme = await readFile(join(root, "README.md"), "utf8");
  files.set("manual/index.html", pageFor(readme.slice(readme.indexOf("## The manual") + 1)));
  return files.set("manual/licence.txt", await readFile(join(root, "LICENSE")));
}
