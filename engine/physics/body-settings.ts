import { checkBoolean, checkChoice } from '../checks/checks.js';
import { Component } from '../index.js';
import { type Checks, checkSettings, FIXTURE_CHECKS, FIXTURE_DEFAULTS, type FixtureSettings } from './fixture.js';
import { checkRange } from './limits.js';

/**
 * What moves a body. A `dynamic` body is moved by forces and contacts. A `kinematic` body moves only by its velocity or
 * with its node, and pushes dynamic ones. A `fixed` body stays where its node is.
 */
export type BodyType = 'dynamic' | 'kinematic' | 'fixed';

/** The settings of a `RigidBody`. Each is also a property, which you can change at any time. */
export interface BodySettings extends FixtureSettings {
  /** What moves the body. `dynamic` by default. */
  type?: BodyType;
  /** How fast the velocity dies away, for each second. 0 by default. */
  linearDamping?: number;
  /** How fast the angular velocity dies away, for each second. 0 by default. */
  angularDamping?: number;
  /** Multiplies the world's gravity. 1 by default. */
  gravityScale?: number;
  /** Whether contacts and torques leave the rotation alone, as a character needs. False by default. */
  fixedRotation?: boolean;
  /**
   * Whether the body also cannot pass through moving bodies. No fast body passes through a fixed one. False by default.
   */
  bullet?: boolean;
}

type Settings = Required<BodySettings>;

const CHECKS: Checks<BodySettings> = {
  ...FIXTURE_CHECKS,
  type: (what, value) => checkChoice<BodyType>(what, value, ['dynamic', 'kinematic', 'fixed']),
  linearDamping: (what, value) => checkRange(what, value, 0),
  angularDamping: (what, value) => checkRange(what, value, 0),
  gravityScale: (what, value) => checkRange(what, value, -1e6, 1e6),
  fixedRotation: checkBoolean,
  bullet: checkBoolean,
};

export const BODY_SETTING_KEYS = /* @__PURE__ */ Object.keys(CHECKS);

/** The plain properties of a `RigidBody`, which `BodySettings` describes. A bad value throws, and changes nothing. */
export abstract class BodyBase extends Component implements BodySettings {
  /** @internal */
  readonly _settings: Settings;

  /** @internal */
  constructor(settings: BodySettings) {
    super();
    this._settings = {
      ...FIXTURE_DEFAULTS,
      type: 'dynamic',
      linearDamping: 0,
      angularDamping: 0,
      gravityScale: 1,
      fixedRotation: false,
      bullet: false,
      ...checkSettings('RigidBody', settings, CHECKS),
    };
  }

  /** What moves the body. See `BodyType`. */
  get type(): BodyType {
    return this._settings.type;
  }
  set type(type: BodyType) {
    this.#set('type', type);
  }

  /** Kilograms for each square metre. */
  get density(): number {
    return this._settings.density;
  }
  set density(density: number) {
    this.#set('density', density);
  }

  /** 0 slides freely, and 1 grips on slopes of up to 45 degrees. */
  get friction(): number {
    return this._settings.friction;
  }
  set friction(friction: number) {
    this.#set('friction', friction);
  }

  /** The share of its speed that the body keeps in a rebound, from 0 to 1. */
  get bounce(): number {
    return this._settings.bounce;
  }
  set bounce(bounce: number) {
    this.#set('bounce', bounce);
  }

  /** Whether the body reports contacts, and stops nothing. */
  get sensor(): boolean {
    return this._settings.sensor;
  }
  set sensor(sensor: boolean) {
    this.#set('sensor', sensor);
  }

  /** The category bits, of which there are 16. */
  get group(): number {
    return this._settings.group;
  }
  set group(group: number) {
    this.#set('group', group);
  }

  /** The bits of the groups that the body meets. */
  get mask(): number {
    return this._settings.mask;
  }
  set mask(mask: number) {
    this.#set('mask', mask);
  }

  /** How fast the velocity dies away, for each second. */
  get linearDamping(): number {
    return this._settings.linearDamping;
  }
  set linearDamping(linearDamping: number) {
    this.#set('linearDamping', linearDamping);
  }

  /** How fast the angular velocity dies away, for each second. */
  get angularDamping(): number {
    return this._settings.angularDamping;
  }
  set angularDamping(angularDamping: number) {
    this.#set('angularDamping', angularDamping);
  }

  /** Multiplies the world's gravity. */
  get gravityScale(): number {
    return this._settings.gravityScale;
  }
  set gravityScale(gravityScale: number) {
    this.#set('gravityScale', gravityScale);
  }

  /** Whether contacts and torques leave the rotation alone. */
  get fixedRotation(): boolean {
    return this._settings.fixedRotation;
  }
  set fixedRotation(fixedRotation: boolean) {
    this.#set('fixedRotation', fixedRotation);
  }

  /** Whether the body cannot pass through moving bodies, however fast it is. */
  get bullet(): boolean {
    return this._settings.bullet;
  }
  set bullet(bullet: boolean) {
    this.#set('bullet', bullet);
  }

  /** @internal Stores a new, checked value, and passes it to the simulation. */
  abstract _changeSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): void;

  #set<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
    CHECKS[key](`body.${key}`, value as never);
    if (value !== this._settings[key]) this._changeSetting(key, value);
  }
}
