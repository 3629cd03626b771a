import { cleanUps } from './clean-up.js';

afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));
