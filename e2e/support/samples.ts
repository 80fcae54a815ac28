export { openEncounter, openSample } from './gm'
