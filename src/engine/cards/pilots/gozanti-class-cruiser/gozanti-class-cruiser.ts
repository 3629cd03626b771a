import { AGAIN, type Call, Context, type Flow, offer, type ShipId, wording } from '../../../core/index.js';
import { deploy, dockedTo, shipChoices } from '../../../play/index.js';
import { askToDecline, may, pilot } from '../../vocabulary/index.js';

const launch = ({ self }: Context<unknown>, ship: ShipId): Call =>
  deploy({ ship, carrier: self.id, guides: ['front', 'rear'] });

export const gozantiCruiser = pilot('gozanticlasscruiser', {
  afterManeuver: may({
    choices: ({ game, self }) => shipChoices(dockedTo(game, self), 'deploy'),
    do: (context) => launch(context, context.choice),
    later: {
      others: (context) => {
        const { game, self, locals } = context;
        const deployed = Number(locals.note ?? 1);
        if (deployed >= game.query('deployLimit', self, 2)) return null;
        const offers = dockedTo(game, self).map(({ id, name }) => {
          const take = (): Flow => {
            locals.note = deployed + 1;
            return [launch(context, id), AGAIN];
          };
          return offer(`card:gozanticlasscruiser:${id}`, `Deploy ${name}`, take, { target: id });
        });
        return askToDecline(self, wording('deploy-another', 'deploy another ship?'), offers);
      },
    },
  }),
});
