// A person at the page, in headless Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { chromium } from "playwright-core";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

export function launchBrowser() {
  return chromium.launch({ executablePath: process.env.BUDDHICHAL_BROWSER, args: ["--disable-gpu"] });
}

export class Person {
  /** Uncaught errors, breaches of the content policy, and requests to other hosts. */
  faults = [];

  /** Each has a browser context of their own, and so their own storage. */
  static async arrive(browser, url, device = desktop) {
    const person = new Person();
    const page = (person.page = await (await browser.newContext(device)).newPage());
    person.hasTouch = device.hasTouch;
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => person.faults.push(error.stack));
    page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && person.faults.push(line.text()));
    page.on("request", (sent) => new URL(sent.url()).origin === new URL(url).origin || person.faults.push(sent.url()));
    await page.goto(url);
    return person;
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  /** Fills in the first page, and returns the new table's id. */
  async setUp({ turn_seconds, ...choices }) {
    for (const [name, value] of Object.entries(choices)) {
      const radio = this.page.locator(`[name=${name}][type=radio]`);
      if (await radio.count()) await this.page.check(`[name=${name}][value=${value}]`);
      else await this.page.fill(`[name=${name}]`, value);
    }
    if (turn_seconds) await this.page.selectOption("[name=turn_seconds]", turn_seconds);
    await this.page.click("#start");
    await this.square("a1").waitFor();
    return this.page.url().split("/").pop();
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  sees(selector, text) {
    return this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  seesSquare(label) {
    return this.page.getByRole("gridcell", { name: label, exact: true }).waitFor();
  }

  seesPlies(count) {
    return this.page.locator(`#moves [data-plies="${count}"]`).waitFor();
  }

  squaresMarked(look) {
    return this.page.$$eval(`.square.${look}`, (cells) => cells.map((cell) => cell.dataset.square).sort());
  }

  moves() {
    return this.page.$$eval("#moves button", (buttons) => buttons.map((button) => button.firstChild.textContent));
  }

  async touch(square) {
    await (this.hasTouch ? this.square(square).tap() : this.square(square).click());
  }

  /** Waits until the piece may be moved. */
  async tap(move) {
    await this.page.locator(`[data-square=${move.slice(0, 2)}].movable`).waitFor();
    await this.touch(move.slice(0, 2));
    await this.touch(move.slice(2, 4));
  }

  async drag(move) {
    await this.page.locator(`[data-square=${move.slice(0, 2)}].movable`).dragTo(this.square(move.slice(2, 4)));
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.getByRole("link", { name, exact: true }).click(),
    ]);
    return readFile(await file.path(), "utf8");
  }
}
