import type { XwsSquad } from '../../src/engine/index.js';
import { squadOf, times } from '../../src/engine/missions/kit/index.js';

/** Lists that players entered in X-Wing List Juggler for tournaments from 2014 to 2018. */
export const REAL_SQUADS: readonly XwsSquad[] = [
  squadOf(
    'rebel',
    'sheathipedeclassshuttle/ezrabridger snapshot r3a2 herasyndulla',
    'poedameron-swx57 veteraninstincts bb8 advancedoptics plasmatorpedoes blackone integratedastromech',
    'wedgeantilles veteraninstincts flightassistastromech protontorpedoes guidancechips',
  ),
  squadOf(
    'imperial',
    'junoeclipse adaptability advtargetingcomputer protonrockets tiex1 stealthdevice',
    'deathfire extramunitions flechettetorpedoes ionpulsemissiles protonbombs lightweightframe',
    'tomaxbren coolhand fleetofficer hotshotcopilot tieshuttle lightweightframe',
  ),
  squadOf('imperial', 'commanderkenkirk ruthlessness ysanneisard', 'captainoicunn ruthlessness darthvader'),
  squadOf(
    'rebel',
    'biggsdarklighter r2d2 integratedastromech',
    'attackshuttle/sabinewren lonewolf dorsalturret phantom',
    'chopper firecontrolsystem autoblasterturret herasyndulla zeborrelios ghost ionprojector',
  ),
  squadOf(
    'imperial',
    'quickdraw veteraninstincts firecontrolsystem primedthrusters harpoonmissiles specialopstraining lightweightframe',
    'tiesilencer/kyloren veteraninstincts firecontrolsystem patternanalyzer firstordervanguard autothrusters',
    'wampa',
  ),
  squadOf(
    'imperial',
    'kathscarlet predator rebelcaptive engineupgrade',
    'academypilot',
    'whisper veteraninstincts firecontrolsystem advancedcloakingdevice',
  ),
  squadOf(
    'imperial',
    'echo veteraninstincts firecontrolsystem rebelcaptive advancedcloakingdevice',
    'captainoicunn intimidation emperorpalpatine marajade dauntless antipursuitlasers',
  ),
  squadOf(
    'imperial',
    'soontirfel pushthelimit royalguardtie autothrusters stealthdevice',
    'carnorjax pushthelimit royalguardtie stealthdevice autothrusters',
    'theinquisitor tiev1 stealthdevice',
  ),
  squadOf(
    'imperial',
    'lieutenantkestal',
    'colonelvessery predator tiex7 twinionenginemkii',
    'darthvader outmaneuver advtargetingcomputer tiex1 engineupgrade',
  ),
  squadOf(
    'rebel',
    'poedameron veteraninstincts r5p9 autothrusters',
    'banditsquadronpilot',
    'rey veteraninstincts millenniumfalcon engineupgrade',
  ),
  squadOf(
    'rebel',
    'leebo predator heavylasercannon reconspecialist outrider',
    ...times(2, 'goldsquadronpilot twinlaserturret'),
  ),
  squadOf(
    'scum',
    'lattsrazzi ioncannon weaponsengineer ionprojector',
    'fennrau fearlessness concorddawnprotector',
    'oldteroch fearlessness concorddawnprotector',
  ),
  squadOf(
    'scum',
    'ig88c predator trajectorysimulator flechettecannon ioncannon ionbombs contrabandcybernetics ig2000 autothrusters',
    'ig88b predator flechettecannon ioncannon ionbombs contrabandcybernetics ig2000 autothrusters',
  ),
  squadOf(
    'imperial',
    'theinquisitor pushthelimit protonrockets tiev1 autothrusters',
    'tieadvanced/maarekstele advtargetingcomputer protonrockets tiex1',
    'wampa stealthdevice',
    'scourge crackshot',
  ),
  squadOf(
    'rebel',
    ...times(2, 'redsquadronveteran adaptability weaponsguidance integratedastromech'),
    ...times(2, 'greensquadronpilot pushthelimit adaptability chardaanrefit awingtestpilot'),
  ),
  squadOf(
    'imperial',
    'commanderkenkirk lonewolf emperorpalpatine ysanneisard',
    'echo veteraninstincts sensorjammer reconspecialist advancedcloakingdevice',
  ),
  squadOf(
    'imperial',
    'deltasquadronpilot ioncannon',
    'carnorjax predator stealthdevice',
    'darthvader squadleader stealthdevice',
  ),
  squadOf(
    'imperial',
    'captainkagi enhancedscopes emperorpalpatine',
    'carnorjax veteraninstincts royalguardtie autothrusters stealthdevice',
    'darthvader crackshot advtargetingcomputer tiex1 twinionenginemkii',
  ),
  squadOf(
    'imperial',
    'puresabacc expertise adaptiveailerons lightweightframe',
    'omicrongrouppilot collisiondetector emperorpalpatine',
    'wampa stealthdevice',
    'blacksquadronscout expertise adaptiveailerons lightweightframe',
  ),
  squadOf('rebel', 'wildspacefringer manglercannon outrider engineupgrade', 'hansolo predator c3po millenniumfalcon'),
  squadOf('imperial', 'omicrongrouppilot', 'lieutenantdormitz', 'commanderkenkirk ysanneisard'),
  squadOf(
    'scum',
    'talonbanecobra pushthelimit harpoonmissiles iondischargers vaksai engineupgrade autothrusters pulsedrayshield',
    'viktorhel pushthelimit harpoonmissiles iondischargers vaksai guidancechips stealthdevice pulsedrayshield',
    'cartelmarauder harpoonmissiles iondischargers vaksai stealthdevice pulsedrayshield guidancechips',
  ),
  squadOf(
    'rebel',
    'lowhhrick adaptability sabinewren',
    'crimsonsquadronpilot collisiondetector advancedoptics bombletgenerator crossfireformation deflectiveplating',
    'crimsonsquadronpilot trajectorysimulator advancedoptics ordnancesilos proximitymines crossfireformation deflectiveplating',
  ),
  squadOf(
    'scum',
    'blacksunace veteraninstincts harpoonmissiles glitterstim vaksai guidancechips vectoredthrusters munitionsfailsafe',
    'shadowporthunter k4securitydroid riggedcargochute inertialdampeners gyroscopictargeting',
    'blacksunassassin expertise starvipermkii autothrusters',
  ),
];
