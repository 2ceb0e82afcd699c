import { startAdding } from "./adding.js";
import { startCampaigns } from "./campaigns.js";
import { startCommandBar } from "./command-bar.js";
import { startCommands } from "./commands.js";
import { on } from "./dom.js";
import { dropDoubles } from "./doubles.js";
import { startDownloads } from "./downloads.js";
import { startForms } from "./forms.js";
import { startKeys } from "./keys.js";
import { startLibrary } from "./library.js";
import { startRules } from "./rules.js";
import { startScreen } from "./screen.js";
import { startSim } from "./sim.js";

/** @param {string} theme */
function useTheme(theme) {
  document.documentElement.className = theme;
  localStorage.setItem("theme", theme);
}

useTheme(localStorage.getItem("theme") ?? "auto");
on("click", "[data-theme]", (button) => useTheme(button.dataset.theme ?? "auto"));

dropDoubles();
startCommands();
startForms();
startCommandBar();
startAdding();
startLibrary();
startDownloads();
startCampaigns();
startKeys();
startRules();
startSim();
startScreen();
