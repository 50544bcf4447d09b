import { Game } from "./game.js";
import { plainPgnGame } from "./pgn.js";
import { Thread } from "./thread.js";

/** @typedef {import("./index.js").Thought} Thought */

/**
 * A misspelt option would otherwise be passed over.
 * @param {object} others
 */
function refuseOthers(others) {
  const [name] = Object.keys(others);
  if (name) throw new Error(`there is no option '${name}'`);
}

export class Engine {
  #thread = new Thread();
  #options = {};
  #isClosed = false;

  /** @param {import("./index.js").EngineOptions} options */
  static async create({ level = "full", hashMegabytes, seed, ...others } = {}) {
    refuseOthers(others);
    const engine = new Engine();
    engine.#options = { level: String(level), hashMegabytes, seed };
    await engine.#run({ name: "create" }).catch((failure) => {
      engine.close();
      throw failure;
    });
    return engine;
  }

  /**
   * @param {object} request
   * @param {AbortSignal} [signal]
   * @param {(message: any) => void} [hear]
   */
  async #run(request, signal, hear) {
    if (this.#isClosed) throw new Error("the engine has been closed");
    if (signal?.aborted) return undefined;
    const stop = () => this.#thread.stop();
    if (!this.#thread.isBusy) signal?.addEventListener("abort", stop);
    return this.#thread
      .call({ ...request, engine: this.#options }, hear)
      .finally(() => signal?.removeEventListener("abort", stop));
  }

  /**
   * @param {Game} game
   * @param {import("./index.js").ThinkOptions} options
   * @returns {Promise<Thought>}
   */
  async think(game, { milliseconds, depth, nodes, lines, signal, onProgress, ...others } = {}) {
    refuseOthers(others);
    if (!(game instanceof Game)) throw new TypeError("the engine thinks about a Game");
    const request = {
      name: "think",
      game: game.toJSON(),
      milliseconds,
      depth,
      nodes,
      lines,
      canBeStopped: Boolean(signal),
    };
    /** @type {Thought | undefined} */
    let latest;
    const whole = await this.#run(request, signal, (thought) => {
      latest = thought;
      onProgress?.(thought);
    });
    return whole ?? latest ?? this.#run({ ...request, depth: 1 });
  }

  /**
   * @param {import("./index.js").PgnInput} game
   * @param {import("./index.js").ReviewOptions} options
   * @returns {Promise<import("./index.js").Review>}
   */
  async review(game, { nodes, signal, onProgress, ...others } = {}) {
    refuseOthers(others);
    const review = await this.#run({ name: "review", game: plainPgnGame(game), nodes }, signal, ({ done, total }) =>
      onProgress?.(done, total),
    );
    if (!review) throw new Error("the review was stopped");
    return review;
  }

  close() {
    this.#isClosed = true;
    this.#thread.stop(new Error("the engine has been closed"));
  }
}
