// Runs replayer.py in Pyodide on the job from stdin. The argument is the only folder it can import from.
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [job, pyodide] = await Promise.all([text(process.stdin), loadPyodide()]);
pyodide.FS.mkdirTree("/bundle");
pyodide.mountNodeFS("/bundle", process.argv[2]);
pyodide.runPython("import sys; sys.path.append('/bundle')");
try {
  process.stdout.write(pyodide.pyimport("replayer").replay_all(job));
} catch (error) {
  // Left uncaught, it would be printed after a line of Pyodide's source a megabyte long.
  console.error(error.message);
  process.exitCode = 1;
}
