export { type Client, type ClientOptions, createClient, unwrap } from './http.js';
export { type FeedOptions, followFeed } from './live-feed.js';
export { type ConnectionStatus, type FollowOptions, followMatch, type LiveMatch } from './live-match.js';
export { RefereeError } from './referee-error.js';
export type * from './types.js';
