export const BOT_LEVELS = ['easy', 'standard', 'hard'] as const;

/** How well the bot plays. */
export type BotLevel = (typeof BOT_LEVELS)[number];
