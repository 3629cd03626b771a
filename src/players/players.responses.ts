export const SCOPES = ['read', 'squads', 'play', 'missions', 'account'] as const;
export type Scope = (typeof SCOPES)[number];

/** @example { "id": "019b5400-6c1e-7a52-8d3b-5f0c2e9a7b41", "name": "Red Five", "createdAt": "2026-05-04T18:30:00.000Z" } */
export interface Player {
  /** @format uuid */
  id: string;
  name: string;
  /** @format date-time */
  createdAt: string;
}

export interface NewPlayer extends Player {
  /**
   * The bearer token. It is stored only as a hash, so it cannot be shown again.
   * @example "xwr_Zm9yIGV4YW1wbGUgb25seSwgbm90IGEgdG9rZW4hISE"
   */
  token: string;
}

export interface TokenTerms {
  label: string | null;
  scopes: Scope[];
  /** @format date-time */
  expiresAt: string | null;
}

export interface NewToken extends TokenTerms {
  /**
   * Names the token when listing or revoking it.
   * @format uuid
   */
  id: string;
  /**
   * The bearer token. It is stored only as a hash, so it cannot be shown again.
   * @example "xwr_Zm9yIGV4YW1wbGUgb25seSwgbm90IGEgdG9rZW4hISE"
   */
  token: string;
  /** @format uuid */
  playerId: string;
}

/** @example { "id": "019b5400-6c1f-7c03-9e11-0a4d7c5b2f68", "createdAt": "2026-05-04T18:30:00.000Z", "current": true, "label": null, "scopes": ["read"], "expiresAt": null } */
export interface PlayerToken extends TokenTerms {
  /** @format uuid */
  id: string;
  /** @format date-time */
  createdAt: string;
  /** Whether this request was made with it. */
  current: boolean;
}
