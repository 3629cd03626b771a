// Takes the place of node:crypto in the bundle for browsers, whose own SHA-256 cannot be called without waiting.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const hash = (_algorithm: 'sha256', text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
