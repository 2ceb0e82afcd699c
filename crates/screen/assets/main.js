import { startAdding } from "./adding.js";
import { startCampaigns } from "./campaigns.js";
import { startChances } from "./chances.js";
import { startCommandBar } from "./command-bar.js";
import { startCommands } from "./commands.js";
import { startDialogs } from "./dialogs.js";
import { on } from "./dom.js";
import { dropDoubles } from "./doubles.js";
import { startDownloads } from "./downloads.js";
import { startEvening } from "./evening.js";
import { startFinder } from "./finder.js";
import { startForms } from "./forms.js";
import { startKeys } from "./keys.js";
import { startLibrary } from "./library.js";
import { startMapFiles } from "./map-files.js";
import { startMap } from "./map.js";
import { startMemory } from "./memory.js";
import { startMistakes } from "./mistakes.js";
import { startOrdering } from "./ordering.js";
import { startPlayers } from "./players.js";
import { startQuestions } from "./questions.js";
import { startRules } from "./rules.js";
import { startScreen } from "./screen.js";
import { startSim } from "./sim.js";
import { startVerdicts } from "./verdicts.js";
import { startTrack } from "./track.js";
import { startVolley } from "./volley.js";

/** @param {string} theme */
function useTheme(theme) {
  document.documentElement.className = theme;
  localStorage.setItem("theme", theme);
}

useTheme(localStorage.getItem("theme") ?? "auto");
on("click", "[data-theme]", (button) => useTheme(button.dataset.theme ?? "auto"));

dropDoubles();
startCommands();
startQuestions();
startMistakes();
// These three change a form's fields, so they come before the odds that are worked out from them.
startMemory();
startVolley();
startForms();
startChances();
startDialogs();
startCommandBar();
startFinder();
startOrdering();
startTrack();
startAdding();
startLibrary();
startEvening();
startDownloads();
startCampaigns();
startPlayers();
// The map takes its own keys first.
startMap();
startMapFiles();
startKeys();
startRules();
startSim();
startVerdicts();
startScreen();
