const K1 = 1.2;
const B = 0.75;

/** Two measures of how well each document matches a query, both from 0 to 1. */
export interface Matches {
  bm25: Float64Array;
  tfidf: Float64Array;
}

/** Indexes documents, each a list of terms, for BM25 and for the cosine of TF-IDF vectors. */
export function indexDocuments(documents: readonly string[][]): (query: string[]) => Matches {
  const postings = new Map<string, Map<number, number>>();
  for (const [document, terms] of documents.entries()) {
    for (const term of terms) {
      const counts = postings.get(term) ?? new Map<number, number>();
      postings.set(term, counts.set(document, (counts.get(document) ?? 0) + 1));
    }
  }
  const rarity = (holders: number): number =>
    Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5));
  const meanLength = documents.reduce((sum, terms) => sum + terms.length, 0) / documents.length;
  const squares = new Float64Array(documents.length);
  for (const counts of postings.values()) {
    for (const [document, count] of counts) add(squares, document, (count * rarity(counts.size)) ** 2);
  }

  return (query) => {
    const bm25 = new Float64Array(documents.length);
    const tfidf = new Float64Array(documents.length);
    let querySquares = 0;
    for (const term of new Set(query)) {
      const counts = postings.get(term);
      if (!counts) continue;
      const idf = rarity(counts.size);
      querySquares += idf * idf;
      for (const [document, count] of counts) {
        const length = (documents[document]?.length ?? 0) / meanLength;
        add(bm25, document, (idf * count * (K1 + 1)) / (count + K1 * (1 - B + B * length)));
        add(tfidf, document, count * idf * idf);
      }
    }
    const best = bm25.reduce((most, score) => Math.max(most, score), 0);
    return {
      bm25: bm25.map((score) => score && score / best),
      tfidf: tfidf.map((dot, document) => dot && dot / Math.sqrt(querySquares * (squares[document] ?? 1))),
    };
  };
}

function add(totals: Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}
