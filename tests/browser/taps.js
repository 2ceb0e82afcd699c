// A player's taps on a phone.

/** It waits afterwards, or the next tap might be dropped as the second half of a doubled one. */
export async function tap(phone, name, within = phone) {
  await within.getByRole("button", { name, exact: true }).tap();
  await phone.waitForTimeout(500);
}

export async function enter(phone, question, total) {
  await phone.locator("#question-text", { hasText: question }).waitFor();
  await phone.getByLabel("The total of your real dice").fill(total);
  await tap(phone, "Roll or enter");
}
