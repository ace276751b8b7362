export type Cancel = () => void;

export type Clock = {
  now(): number;
  after(milliseconds: number, callback: () => void): Cancel;
};
