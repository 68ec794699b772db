import { addons } from 'storybook/manager-api';

// Below the story, the panel would leave a game half of a laptop's height.
addons.setConfig({ layout: { panelPosition: 'right', navSize: 220, rightPanelWidth: 380 } });
