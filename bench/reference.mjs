import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** A warm Python with SymPy, SciPy and python-flint, named by ASSAY_PYTHON. */
export async function startReference() {
  const script = fileURLToPath(new URL("reference.py", import.meta.url));
  const python = spawn(process.env.ASSAY_PYTHON ?? "python3", ["-B", script], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();

  async function nextReply() {
    const { value, done } = await lines.next();
    if (done)
      throw new Error(
        "Python ended: set ASSAY_PYTHON to one that has SymPy, SciPy and python-flint",
      );
    return JSON.parse(value);
  }

  return {
    versions: await nextReply(),
    /** Times `code`, but not `setup`. Both see `data`. */
    run(request) {
      python.stdin.write(`${JSON.stringify(request)}\n`);
      return nextReply();
    },
    close: () => python.stdin.end(),
  };
}
