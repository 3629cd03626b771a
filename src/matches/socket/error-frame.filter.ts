import { type ArgumentsHost, Catch, type WsExceptionFilter } from '@nestjs/common';
import type { Session } from './session.js';

/** Answers a frame that is refused, or that fails, with an `error` frame. */
@Catch()
export class ErrorFrameFilter implements WsExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const context = host.switchToWs();
    context.getClient<Session>().refuse(error, context.getData());
  }
}
