// Puts the engine into a started Pyodide.
import type { PyodideInterface } from "pyodide";

const HOME = "/bundle";

/** `games/pokerpg/engine/offline/device.py`. */
export interface Door {
  load_pack(number: number, text: string): void;
  answer(question: string, pack: number, text: string): string;
}

export function openDoor(pyodide: PyodideInterface, archive: ArrayBuffer): Door {
  pyodide.unpackArchive(archive, "zip", { extractDir: HOME });
  pyodide.runPython(`import sys; sys.dont_write_bytecode = True; sys.path.append("${HOME}")`);
  return pyodide.pyimport("games.pokerpg.engine.offline.device");
}
