/** Text and files into and out of the pane. */
import { Button, Field, Textarea } from "@fluentui/react-components";
import { useRef } from "react";
import { canDownload } from "../hosts/excel/platform";
import { InputError } from "../lib/fields/kinds";
import { useAction } from "./Action";

interface Props {
  label: string;
  text: string;
  fileName?: string;
  isProse?: boolean;
}

export const download = (fileName: string, contents: BlobPart) =>
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([contents])),
    download: fileName,
  }).click();

/** The text is always visible, since some of Excel's web views allow neither the clipboard nor a download. */
export function Copyable({ label, text, fileName, isProse }: Props) {
  const { button, outcome } = useAction(text);
  const box = useRef<HTMLTextAreaElement>(null);
  // Excel on the web blocks navigator.clipboard, but copying a selection works in every Excel.
  const copy = () => {
    box.current?.select();
    if (document.execCommand("copy")) return "Copied.";
    throw new InputError("This Excel does not let the pane copy. The text is selected: press Ctrl+C, or ⌘C on a Mac.");
  };
  return (
    <>
      <Field label={label} size="small">
        <Textarea
          ref={box}
          className={isProse ? undefined : "listing"}
          readOnly
          value={text}
          rows={isProse ? 12 : 6}
          wrap={isProse ? "soft" : "off"}
          onFocus={({ target }) => target.select()}
        />
      </Field>
      <div className="buttons">
        {button("Copy", copy)}
        {fileName && canDownload() && button("Download", () => download(fileName, text))}
      </div>
      {fileName && !canDownload() && (
        <small>
          Excel for Mac cannot save a file from the pane. Copy the text, and paste it into a file named {fileName}.
        </small>
      )}
      {outcome}
    </>
  );
}

/** Reads at most one byte over the limit, which is enough to detect a file that is too large. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  const { LARGEST_FILE } = await import(/* webpackChunkName: "design-file" */ "../hosts/xlsx/unpack");
  return new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
}

/** Hands a file's bytes to `read`. Any input error names the file. */
export async function readChosen<T>(file: File, read: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  try {
    return await read(await bytesOf(file));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file.name}: ${error.message}`) : error;
  }
}

export function FileButton({
  accept,
  onFile,
  children,
}: {
  accept: string;
  onFile(file: File): void;
  children: string;
}) {
  const input = useRef<HTMLInputElement>(null);
  const choose = ({ target }: { target: HTMLInputElement }) => {
    if (target.files?.[0]) onFile(target.files[0]);
    // So that choosing the same file again counts.
    target.value = "";
  };
  return (
    <>
      <Button size="small" onClick={() => input.current!.click()}>
        {children}
      </Button>
      <input ref={input} type="file" accept={accept} aria-label={children} hidden onChange={choose} />
    </>
  );
}
