const TOKEN = /(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?|inf(?:inity)?|\S/gi;

/** The value of a sum such as "(640 - 32) / 2", or NaN. It also reads "Infinity", and a comma as the decimal point. */
export function evaluate(text: string): number {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const take = (...expected: string[]): string | undefined =>
    expected.includes(tokens[0]) ? tokens.shift() : undefined;

  function factor(): number {
    const sign = take('+', '-');
    if (sign) return sign === '-' ? -factor() : factor();
    if (take('(')) {
      const value = sum();
      return take(')') ? value : NaN;
    }
    const token = tokens.shift() ?? 'NaN';
    return /^(inf|∞)/i.test(token) ? Infinity : Number(token.replace(',', '.'));
  }

  function product(): number {
    let value = factor();
    for (let sign = take('*', '/'); sign; sign = take('*', '/'))
      value = sign === '*' ? value * factor() : value / factor();
    return value;
  }

  function sum(): number {
    let value = product();
    for (let sign = take('+', '-'); sign; sign = take('+', '-')) value += sign === '+' ? product() : -product();
    return value;
  }

  const value = sum();
  return tokens.length === 0 ? value : NaN;
}
