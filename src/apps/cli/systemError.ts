/** A refusal by the operating system, such as a port in use or a file that we may not read. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return typeof error === "object" && error !== null && "syscall" in error;
}
