/** The files of @microsoft/office-js that a page needs, in order. */
export const OFFICE_SCRIPTS = ["office.js", "excel-win32-16.01.js", "en-us/office_strings.js"];
