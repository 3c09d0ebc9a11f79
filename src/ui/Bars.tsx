/** A bar chart that is also a table, so it reads aloud and needs no colour. */
export function Bars({
  label,
  of,
  show,
}: {
  label: string;
  of: { label: string; value: number }[];
  show(value: number): string;
}) {
  const largest = Math.max(...of.map(({ value }) => Math.abs(value))) || 1;
  return (
    <table className="bars" aria-label={label}>
      <tbody>
        {of.map((bar, index) => (
          <tr key={index}>
            <th scope="row">{bar.label}</th>
            <td aria-hidden>
              <div style={{ width: `${(100 * Math.abs(bar.value)) / largest}%` }} />
            </td>
            <td>{show(bar.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
