// What the server lets a player know and do, as seen on the wire.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { png, uvtt } from "./maps.js";
import { Player } from "./player.js";
import { LAN, Server } from "./table.js";

const JSON_BODY = { "content-type": "application/json" };
const PARTY = [
  "add character Rhea blaster=5D dodge=4D strength=3D weapon=4D first-aid=3D character-points=3 sense=2D --pc",
  "add character Bo blaster=4D strength=3D weapon=4D --pc",
  "add character Guard weapon=4D strength=12D --count 2",
];

function session(play) {
  return async () => {
    const server = Object.assign(new Server(), { flags: LAN });
    await server.start();
    const { links } = server.terminal(...PARTY, "invite");
    const [rhea, bo, tv] = await Promise.all(links.map(({ path }) => new Player(server.lan + path).listen()));
    const gm = async (...lines) => {
      let reply;
      for (const line of lines) {
        const headers = { authorization: `Bearer ${server.key}`, "content-type": "application/json" };
        const body = JSON.stringify({ line, ask: true });
        reply = await (await fetch(`${server.url}/api/commands`, { method: "POST", headers, body })).json();
        assert.equal(reply.error, undefined, line);
        await Promise.all([rhea, bo, tv].map((player) => player.fetch("")));
      }
      return reply;
    };
    try {
      await play({ server, gm, rhea, bo, tv });
    } finally {
      [rhea, bo, tv].forEach((player) => player.hangUp.abort());
      await server.close();
    }
  };
}

const shot = (target) => ({ verb: "choose", choice: "blaster (4D)", target, range: "short" });

test(
  "no byte sent to a player holds a hidden name or an enemy's figure",
  session(async ({ server, gm, rhea, bo, tv }) => {
    // Every secret name holds "zz", and every enemy's figure is one that the party has no use for.
    const foe = "strength=17D blaster=19D dodge=23D perception=29D weapon=31D armor=+13D/+13D character-points=771";
    await gm(
      "scene Ambuzz",
      `add character Captain ${foe} move=772 credits=773 note=bribezz --important`,
      `add character Vezz ${foe} --hidden --side cultzz --important`,
      "add character Lurkerzz --count 3 --hidden",
      "add character Spyzz --pc --hidden",
      "add character Laterzz --scene Vaultzz",
      "add vehicle Skiffzz body=37D move=774 crew-skill=41D --hidden",
      "add character Driverzz --side heroes --hidden",
      "put Driverzz Skiffzz --as pilot",
      "reveal Driverzz",
      "add vehicle Truck body=43D maneuverability=11D move=775 crew-skill=47D",
      "add structure Denzz layout=cantina --hidden",
      "add structure Inn structure=53D",
      "note the buttlerzz did it",
      "set Rhea note=traitorzz",
      "power dazzle sense=easy",
      "effect Captain spicezz +14D --on blaster",
      "give Captain keyzz --gear",
      "award Captain cp=776",
      "give Rhea grenade count=2",
      "roll 59D -r roll=777",
      "check Vezz search easy",
      "check Captain search 778",
      "fight start --first cultzz --surprise foes",
      "next",
      "next",
      "next round",
      "dodge Captain -r dodge=779",
    );
    assert.equal((await rhea.act(shot("Captain"), { real_dice: true })).status, 204);
    assert.equal((await rhea.answer("nonsense")).status, 422);
    for (const slip of ["w6,1", "4", "140"]) assert.equal((await rhea.answer(slip)).status, 422);
    assert.equal((await rhea.answer("12")).status, 204);
    await rhea.sees("Rhea misses");

    // A hidden name is refused in the very words of one that nobody has.
    const stranger = await rhea.act(shot("Nobody"));
    for (const target of ["Vezz", "Vez", "Lurkerzz 1", "Laterzz", "Driverzz", "Spyzz", "Denzz/main", "foes", "V"]) {
      assert.deepEqual(await rhea.act(shot(target)), stranger);
      assert.deepEqual(await rhea.act({ verb: "choose", choice: "Medpac", target }), stranger);
    }
    await rhea.act({ verb: "choose", choice: "Raise dazzle" });
    await rhea.act({ verb: "choose", choice: "Check", skill: "blastr" });
    await rhea.act({ verb: "choose", choice: "Stabilize", target: "Bo" });
    await gm("set Truck cover=full");
    await bo.act(shot("Truck"));
    await bo.act(shot("Inn/main"));

    // The damage to a hidden victim is the GM's to roll: asking Rhea would tell her that someone is there.
    await gm("next round", "throw Rhea grenade Vezz=1 -r attack=20");
    assert.equal(await rhea.mark(), undefined);
    await gm("cancel", "attack Captain Rhea -r attack=780 -r damage=781");
    await rhea.answer("no");
    await rhea.answer("9");
    await rhea.sees("Spend a Character Point");
    await rhea.answer("no");
    await gm("undo", "hit Captain 782 --stun -r resistance=780", "hit Truck 783 -r resistance=777");
    await gm("hit Inn 784 --physical -r resistance=778", "hit Denzz 40 --scale walker", "fight end", "wait 1h");
    await gm("chase Skiffzz Truck Bo --gap 10", "move Truck cautious easy", "move Skiffzz cautious easy", "chase end");
    await gm("scene Vaultzz2", "hit Bo 12 -r resistance=8");
    await Promise.all([rhea, bo, tv].map((player) => player.sees("Bo is wounded.")));

    const secrets = /\w*zz\w*|\b7[78]\d\b|\b(?:1[1-9]|[2-5]\d)D/g;
    for (const player of [rhea, bo, tv]) {
      assert.match(player.heard, /Captain shoots at Rhea/);
      assert.deepEqual(player.heard.match(secrets), null);
      assert.doesNotMatch(player.heard, /unseen/i);
    }
    // The same search finds plenty in what the GM is told.
    assert.ok(JSON.stringify(server.terminal("log 100")).match(secrets).length > 100);
  }),
);

test(
  "what the hidden do sends nothing, and leaves no gap in the turns",
  session(async ({ gm, rhea }) => {
    await gm("fight start --first heroes", "next");
    await rhea.sees("</svg>Bo</span>");
    const [page, sent] = [await rhea.fetch(""), rhea.pages.length];
    await gm("add character Shade --hidden --side heroes", "next", "check Shade sneak easy", "note x");
    assert.equal((await gm("show")).turn, "Shade");
    assert.deepEqual(await rhea.fetch(""), page);
    await gm("next");
    await rhea.sees("</svg>Guard 1</b>");
    assert.equal(rhea.pages.length, sent + 1);
  }),
);

test(
  "a link acts for its own character alone, and reaches nothing of the GM's",
  session(async ({ server, gm, rhea, bo, tv }) => {
    const before = await gm("show");
    assert.equal((await rhea.act({ ...shot("Guard 1"), who: "Bo" })).status, 400);
    assert.equal((await rhea.act({ verb: "choose", choice: "Remove" })).status, 422);
    assert.equal((await rhea.act({ verb: "choose", choice: "Check", skill: "--overrule" })).status, 422);
    assert.equal((await tv.act({ verb: "choose", choice: "Go prone" })).status, 403);
    assert.equal((await new Player(`${server.lan}/play/${"0".repeat(32)}`).fetch("")).status, 403);
    for (const path of ["/", "/api/state", "/ui/campaigns/backup"]) {
      assert.equal(
        (await fetch(server.lan + path, { headers: { authorization: `Bearer ${server.key}` } })).status,
        404,
      );
    }
    assert.deepEqual(await gm("show"), before);

    await gm("hit Bo 12");
    for (const mark of [await bo.mark(), "1"]) {
      assert.equal((await rhea.act({ verb: "answer", mark, value: "3" })).error.code, "stale-answer");
    }
    await gm("cancel", "hit heroes 1");
    await rhea.answer("auto");
    assert.equal((await gm("show")).pending.who, "Bo");
  }),
);

test(
  "an answer to a question that was undone is refused kindly, even when it is asked again",
  session(async ({ gm, rhea }) => {
    await gm("hit Rhea 12");
    const mark = await rhea.mark();
    await gm("undo", "hit Rhea 13");
    const { status, error } = await rhea.act({ verb: "answer", mark, value: "3" });
    assert.deepEqual([status, error.code], [409, "stale-answer"]);
    assert.match(error.message, /taken back, so nothing was changed/);
    assert.equal((await gm("show")).pending.command, "hit Rhea 13");
  }),
);

test(
  "deeds sent at once all count, and one sent twice counts once",
  session(async ({ gm, rhea, bo }) => {
    const check = { verb: "choose", choice: "Check", skill: "perception" };
    const keys = ["a", "b", "c", "a", "b"];
    const replies = await Promise.all(keys.flatMap((key) => [rhea, bo].map((player) => player.act(check, {}, key))));
    assert.deepEqual(new Set(replies.map(({ status }) => status)), new Set([204]));
    const checks = (await gm("log 50")).entries
      .map(({ command }) => command)
      .filter((line) => line.startsWith("check"));
    assert.deepEqual(
      checks.sort(),
      ["Bo", "Bo", "Bo", "Rhea", "Rhea", "Rhea"].map((who) => `check ${who} perception # from a phone`),
    );
  }),
);

test(
  "no undo brings a revoked link back, or hands one to somebody else",
  session(async ({ server, gm, rhea }) => {
    await gm("note one", "revoke Rhea", "undo");
    assert.equal((await rhea.fetch("")).status, 403);

    const { links } = await gm("add character Kit --pc", "invite Kit");
    const kit = new Player(server.lan + links.find(({ who }) => who === "Kit").path);
    assert.equal((await kit.fetch("")).status, 200);
    await gm("undo", "add character Other --pc");
    assert.equal((await kit.fetch("")).status, 403);
  }),
);

test(
  "no byte sent to a player holds a position, a wall or a picture that their side has not seen",
  session(async ({ server, gm, rhea, bo, tv }) => {
    // Every secret figure ends in .77, and every secret name holds "zz".
    const walls = ["0,0 10,0 10,4", "10,6 10,10 0,10 0,0", "14.77,1.77 14.77,8.77", "30.77,0.77 35.77,9.77"];
    const file = join(server.home, "cellarzz.dd2vtt");
    writeFileSync(file, uvtt({ size: [40, 12], walls, doors: ["10,4 10,6"], picture: png(40, 12, "picturezz") }));
    server.terminal(`map import "${file}" --square 1`);
    await gm(
      "set Rhea at=2,5",
      "set Bo at=3,8",
      "set g1 at=6,2",
      "set g2 at=20.77,5.77",
      "give Rhea grenade count=3",
      "add character Lurkerzz at=5.77,5.77 --hidden",
      "add character Sentryzz weapon=4D at=12.77,5.77",
      "add structure Vaultzz layout=cantina at=50.77,0.77",
      "wall trapzz 22.77,1.77 22.77,3.77 --low",
      "zone pitzz 24.77,1.77 27.77,4.77 --terrain heroic",
      "ignite Vaultzz/bar light",
      "fight start --first heroes",
      "go Sentryzz 12.77,7.77",
    );
    const preview = (aim) => rhea.fetch("/preview", { method: "POST", body: JSON.stringify(aim), headers: JSON_BODY });
    assert.match((await preview({ to: "5,5" })).text, /3\.0 m at cautious/);
    assert.match((await preview({ to: "6,5", throw: "grenade" })).text, /Guard 1/);
    for (const to of ["13,5", "26,3", "52,3"]) await Promise.all([preview({ to }), preview({ to, throw: "grenade" })]);
    assert.deepEqual(await rhea.act(shot("Sentryzz")), await rhea.act(shot("Nobody")));
    assert.deepEqual(await rhea.act(shot("Guard 2")), await rhea.act(shot("Nobody")));
    assert.equal((await rhea.act({ verb: "aim", to: "4,5" })).status, 204);
    assert.equal((await tv.act({ verb: "aim", to: "4,5" })).status, 403);
    await gm("hit Sentryzz 1 -r resistance=9", "throw Rhea grenade --at 20,5 -r attack=40 --seed 1");
    await gm("cancel", "note done");
    const picture = async (player) => (await player.fetch("/picture?number=1")).status;
    for (const player of [rhea, bo, tv]) {
      assert.equal(await picture(player), 404);
      assert.match(player.heard, /data-name="Guard 1" data-at="6,2"/);
      assert.deepEqual(player.heard.match(/\w*zz\w*|\d+\.77\b/g), null);
    }

    // An open door shows what is behind it, and undo takes that back.
    const shut = (await rhea.fetch("")).text;
    await gm("open door 1");
    await rhea.sees("14.77,");
    assert.doesNotMatch(rhea.heard, /30\.77|20\.77/);
    await gm("undo");
    assert.equal((await rhea.fetch("")).text, shut);

    await gm("map share");
    assert.equal(await picture(bo), 200);
    assert.match(bo.heard, /picturezz/);
    await gm("scene Elsewhere");
    assert.equal(await picture(bo), 404);
  }),
);

test(
  "a crew hears nothing of a hidden ship, of a foe's figures, or of a mishap that is yet to come",
  session(async ({ gm, rhea, bo, tv }) => {
    await gm(
      "scene Gap --space",
      "add vehicle Kite space=5 body=4D shields=2D hyperdrive=1 sensor-scan=25/1D crew-skill=4D --side heroes",
      "put Rhea Kite --as sensors",
      "put Bo Kite --as navigator",
      "add vehicle Lurkerzz space=4 hyperdrive=1 scale=capital crew-skill=29D --hidden",
      "add vehicle Picket space=77 body=37D shields=23D hyperdrive=71 sensor-scan=777/19D crew-skill=31D model=Tugzz",
      "give Picket beam damage=17D deals=tractor fire-control=13D",
      "fight start --first heroes",
      "jump Lurkerzz 77h -r astrogation=99",
      "scan Kite scan -r sensors=1",
      "scan Picket Kite scan",
      "shields Picket front",
      "attack Picket Kite --choose react=no --no-shields -r attack=99 -r damage=778 -r resistance=1",
      "escape Kite -r damage=771 -r resistance=769",
      "release Picket",
      "jump Kite 10h -r astrogation=14 -r mishap=9 -r time=3",
      "wait 1m",
      "wait 9h",
    );
    for (const player of [rhea, bo, tv]) {
      await player.sees("Kite arrives in 1 h");
      assert.deepEqual(player.heard.match(/\w*zz\w*|\b(1[379]|2[39]|3[17])D|\b77\d?\b|x71|parasit|\b3 d\b/g), null);
    }
    await gm("wait 2h");
    await rhea.sees("Kite is overdue");
    await gm("jump Kite wait");
    await rhea.sees("parasites");
  }),
);
