export type { ServerFrames } from './server-frames.js';
