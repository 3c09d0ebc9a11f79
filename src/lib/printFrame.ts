/** Printing a page of HTML from another. The frame runs no script, and may fetch nothing. */

const NO_REQUESTS = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;

export function printIn(frame: HTMLIFrameElement, html: string): void {
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  frame.onload = () => frame.contentWindow?.print();
  frame.srcdoc = `<!doctype html>${NO_REQUESTS}${html}`;
}
