// A table as it is hardest to show: twelve who have names of 25 letters.

export const HEROES = [
  "Rhealinde Vantongeren-Oss",
  "Bartholomew Quillfeathers",
  "Kaylaminta of the Red Sea",
  "Imre Szentgyorgyi-Halaszo",
];
export const SQUAD = "Harbour Authority Guard";
export const OFFICER = "Commander Aurelius Voskan";
export const DROID = "Maintenance Unit Clamp-77";

const HERO = "dexterity=3D strength=3D blaster=5D dodge=4D first-aid=4D weapon=4D cp=8 fp=1 medpacs=2 --pc";

export const FOUR_AND_SIX = [
  ...HEROES.map((name) => `add character "${name}" ${HERO}`),
  `add character "${SQUAD}" blaster=4D dodge=3D weapon=4D --count 6`,
];

export const TWELVE = [
  ...FOUR_AND_SIX,
  `add character "${OFFICER}" blaster=5D weapon=5D --important`,
  `add droid "${DROID}" weapon=3D`,
];
