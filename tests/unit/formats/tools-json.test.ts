import { describe, expect, it } from 'vitest';
import { read, said, saidIn, type Said } from './read';
import { clock, NAMED, NUMBERED, RUNNING_TEXT, saidBy, TURNS, UNNAMED, WORDS } from './round';

const ms = (seconds: number) => seconds * 1000;
const unpunctuated = (all: Said[]): Said[] =>
  all.map(([name, start, text]) => [name, start, text.toLowerCase().replace(/[^\w ]/g, '')]);
const people = [0, 1, 2].map((id) => ({ id, name: ['Ada', 'Ben', 'Cy'][id] }));

const TOOLS: [string, unknown, Said[]][] = [
  [
    'Speechmatics',
    {
      format: '2.9',
      results: WORDS.flatMap(({ text, stop, start, end, id }) => {
        const item = (type: string, content: string, from: number) => ({
          type,
          start_time: from,
          end_time: end,
          alternatives: [{ content, confidence: 1, speaker: `S${id}` }],
        });
        return [
          item('word', text.replace(/\W$/, ''), start),
          ...(stop ? [item('punctuation', stop, end)] : []),
        ];
      }),
    },
    saidBy(({ id }) => `S${id}`),
  ],
  [
    'IBM Watson',
    {
      results: TURNS.map(({ words }) => ({
        final: true,
        alternatives: [
          {
            transcript: words.map(({ bare }) => `${bare} `).join(''),
            timestamps: words.map(({ bare, start, end }) => [bare, start, end]),
            word_confidence: words.map(({ bare }) => [bare, 0.9]),
          },
        ],
      })),
      speaker_labels: WORDS.map(({ start, end, id }) => ({
        from: start,
        to: end,
        speaker: id,
        confidence: 0.5,
      })),
    },
    unpunctuated(NUMBERED),
  ],
  [
    'Vosk',
    TURNS.map(({ words }) => ({
      result: words.map(({ bare, start, end }) => ({ conf: 1, start, end, word: bare })),
      text: words.map(({ bare }) => bare).join(' '),
    })),
    unpunctuated(UNNAMED),
  ],
  [
    'Gladia',
    {
      id: 'x',
      result: {
        metadata: { audio_duration: 70 },
        transcription: {
          full_transcript: RUNNING_TEXT,
          utterances: TURNS.map(({ text, start, end, id, words }) => ({
            text,
            start,
            end,
            speaker: id,
            channel: 0,
            language: 'en',
            words: words.map((word) => ({ word: ` ${word.text}`, start: word.start, end: word.end })),
          })),
        },
      },
    },
    NUMBERED,
  ],
  [
    'AssemblyAI',
    {
      text: RUNNING_TEXT,
      audio_duration: 70,
      words: WORDS.map(({ text, start, end, name }) => ({
        text,
        start: ms(start),
        end: ms(end),
        speaker: name,
      })),
      utterances: TURNS.map(({ text, start, end, name }) => ({
        text,
        start: ms(start),
        end: ms(end),
        speaker: name,
        confidence: 1,
      })),
      entities: [{ text: 'the Seer', start: 3500, end: 4000 }],
    },
    NAMED,
  ],
  [
    'Deepgram’s paragraphs',
    {
      results: {
        channels: [
          {
            alternatives: [
              {
                transcript: RUNNING_TEXT,
                words: WORDS.map(({ bare, text, start, end, id }) => ({
                  word: bare,
                  punctuated_word: text,
                  start,
                  end,
                  speaker: id,
                })),
                paragraphs: {
                  transcript: RUNNING_TEXT,
                  paragraphs: TURNS.map(({ text, start, end, id }) => ({
                    speaker: id,
                    start,
                    end,
                    num_words: 5,
                    sentences: [{ text, start, end }],
                  })),
                },
              },
            ],
          },
        ],
      },
    },
    NUMBERED,
  ],
  [
    'OpenAI’s bare words',
    {
      text: RUNNING_TEXT,
      words: WORDS.map(({ text, start, end }) => ({ word: text.replace(/\W/g, ''), start, end })),
    },
    UNNAMED,
  ],
  [
    'Google’s second version',
    {
      results: [
        {
          alternatives: [
            {
              transcript: RUNNING_TEXT,
              words: WORDS.map(({ text, start, end, id }) => ({
                word: text,
                startOffset: `${start}s`,
                endOffset: `${end}s`,
                speakerLabel: String(id),
              })),
            },
          ],
          resultEndOffset: '70s',
        },
      ],
    },
    NUMBERED,
  ],
  [
    'Google’s seconds and nanos',
    {
      results: [
        {
          alternatives: [
            {
              words: WORDS.map(({ text, start, id }) => ({
                word: text,
                startTime: { seconds: String(Math.floor(start)), nanos: (start % 1) * 1e9 },
                speakerTag: id,
              })),
            },
          ],
        },
      ],
    },
    NUMBERED,
  ],
  [
    'Azure’s fast transcription',
    {
      combinedPhrases: [{ text: RUNNING_TEXT }],
      phrases: TURNS.map(({ text, start, end, id }) => ({
        speaker: id,
        offsetMilliseconds: ms(start),
        durationMilliseconds: ms(end - start),
        text,
        locale: 'en-US',
      })),
    },
    NUMBERED,
  ],
  [
    'Azure’s SDK',
    TURNS.map(({ text, start, end, name }) => ({
      DisplayText: text,
      Offset: start * 1e7,
      Duration: (end - start) * 1e7,
      SpeakerId: name,
    })),
    NAMED,
  ],
  [
    'Azure’s Video Indexer',
    {
      videos: [
        {
          insights: {
            speakers: people,
            transcript: TURNS.map(({ text, start, id }) => ({
              text,
              speakerId: id,
              instances: [{ start: clock(start), end: clock(start + 2) }],
            })),
          },
        },
      ],
    },
    NAMED,
  ],
  [
    'whisper.cpp’s tokens',
    {
      transcription: TURNS.map(({ text, start, end, id }) => ({
        timestamps: { from: `${clock(start)},000`, to: `${clock(end)},000` },
        offsets: { from: ms(start), to: ms(end) },
        text: ` ${text}`,
        speaker: String(id),
        tokens: [{ text: '[_BEG_]', offsets: { from: 0, to: 0 }, p: 1 }],
      })),
    },
    NUMBERED,
  ],
  [
    'Soniox’s pieces of words',
    {
      tokens: WORDS.flatMap(({ text, start, end, id }) =>
        [` ${text.slice(0, 4)}`, text.slice(4)]
          .filter(Boolean)
          .map((piece) => ({ text: piece, start_ms: ms(start), end_ms: ms(end), speaker: String(id) })),
      ),
    },
    NUMBERED,
  ],
  [
    'Sonix',
    {
      name: 'game',
      transcript: TURNS.map(({ name, start, words }) => ({
        speaker: name,
        start_time: start,
        words: words.map((word) => ({ text: ` ${word.text}`, start_time: word.start, end_time: word.end })),
      })),
    },
    NAMED,
  ],
  [
    'Trint',
    {
      words: WORDS.map(({ text, start, name }) => ({
        value: text,
        time: ms(start),
        duration: 250,
        speaker: name,
      })),
    },
    NAMED,
  ],
  [
    'Rev',
    {
      speakers: people,
      monologues: TURNS.map(({ id, words }) => ({
        speaker: id,
        elements: words.flatMap(({ text, stop = '', start, end }) => [
          { type: 'text', value: text.replace(/\W$/, ''), ts: start, end_ts: end },
          { type: 'punct', value: stop },
          { type: 'punct', value: ' ' },
        ]),
      })),
    },
    NAMED,
  ],
  [
    'a meeting bot',
    TURNS.map(({ id, name, words }) => ({
      participant: { id, name },
      words: words.map(({ text, start, end }) => ({
        text,
        start_timestamp: { relative: start },
        end_timestamp: { relative: end },
      })),
    })),
    NAMED,
  ],
  [
    'Fireflies',
    {
      data: {
        transcript: {
          title: 'Game',
          sentences: TURNS.map(({ name, id, start, end, text }, index) => ({
            index,
            speaker_name: name,
            speaker_id: id,
            text,
            raw_text: text,
            start_time: start,
            end_time: end,
          })),
        },
      },
    },
    NAMED,
  ],
  [
    'sentences whose turn names the speaker',
    {
      transcript: TURNS.map(({ name, start, end, text }) => ({
        speakerId: name,
        sentences: [{ start: ms(start), end: ms(end), text }],
      })),
    },
    NAMED,
  ],
  [
    'pyannote beside Whisper',
    {
      segments: TURNS.map(({ text, start, end }) => ({ text, start, end })),
      diarization: TURNS.map(({ name, start, end }) => ({ speaker: name, start: start + 0.1, end })),
    },
    NAMED,
  ],
  [
    'YouTube’s json3',
    {
      wireMagic: 'pb3',
      events: TURNS.map(({ start, words }) => ({
        tStartMs: ms(start),
        dDurationMs: 2000,
        segs: words.map(({ text }, place) => ({ utf8: (place ? ' ' : '') + text, tOffsetMs: place * 250 })),
      })),
    },
    UNNAMED,
  ],
  [
    'Discord',
    {
      channel: { id: '1', name: 'games' },
      messages: TURNS.map(({ name, id, start, text }) => ({
        id: `m${start}`,
        timestamp: `2025-03-14T${clock(72_000 + start)}+00:00`,
        content: text,
        author: { id, name: name.toLowerCase(), nickname: name },
        attachments: [],
      })),
    },
    NAMED.map(([name, start, text]) => [name, start! - 3, text]),
  ],
];

describe('JSON as tools write it', () => {
  it.each(TOOLS)('%s', async (_, json, expected) => {
    const reading = await read(JSON.stringify(json));
    expect([saidIn(reading), reading.doubts]).toEqual([expected, []]);
  });

  it('overlooks a stray word of another voice, but not a short answer', async () => {
    const words = 'A:I A:was A:the B:real A:Seer. B:No. A:Yes, A:truly A:so.'
      .split(' ')
      .map((written, start) => ({ speaker: written[0], word: written.slice(2), start: start / 4 }));
    expect(await said(JSON.stringify({ words }))).toEqual([
      ['A', 0, 'I was the real Seer.'],
      ['B', 1.25, 'No.'],
      ['A', 1.5, 'Yes, truly so.'],
    ]);
  });

  it('keeps a researcher’s keys, and not a recogniser’s', async () => {
    const segments = TURNS.map(({ text, start, name }, id) => ({
      id,
      text,
      start,
      speaker: name,
      avg_logprob: -1,
      seek: 0,
      condition: 'video',
      mood: `m${id}`,
    }));
    const [game] = (await read(JSON.stringify({ segments }))).games;
    expect([game!.columns, game!.utterances[0]!.columns]).toEqual([{ condition: 'video' }, { mood: 'm0' }]);
  });

  it('makes a game of each list, with what is said above it', async () => {
    const turns = TURNS.map(({ name, text }) => ({ player: name, text }));
    const { games } = await read(
      JSON.stringify({ study: 'B', games: ['face', 'video'].map((condition) => ({ condition, turns })) }),
    );
    expect(games.map(({ title, columns }) => [title, columns])).toEqual([
      ['game, 1', { study: 'B', condition: 'face' }],
      ['game, 2', { study: 'B', condition: 'video' }],
    ]);
  });
});
