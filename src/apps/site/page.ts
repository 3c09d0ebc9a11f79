/** What every page of the manual shares. Each lies one folder below the site's address. */
import { escapeMarkup } from "../../lib/text/words";

export function page(title: string, body: string): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)} · Astrowright</title>
<link rel="icon" href="../assets/icon-32.png">
<link rel="stylesheet" href="../site.css">
</head>
<body>
<nav aria-label="Astrowright"><a href="../index.html">Astrowright</a> <a href="../manual/index.html">Manual</a> <a href="../manual/functions.html">Functions</a> <a href="../manual/privacy.html">Privacy</a></nav>
<main>
${body}
</main>
</body>
</html>
`;
}
