import { lower } from "../identity/lower.ts";
import { anyOf } from "../patterns.ts";

// Each pattern ties the subject to the person or their family: "fix the health check" is no health fact.

const I_AM =
  "(?:i am|i['’]m|i was|i['’]ve been|as(?= an? )|being|my \\w+ is|we are|we['’]re)(?: (?:an?|not|also|very|\\w+ly|devout|practi[sc]ing|registered))*";
const I_HAVE =
  "(?:i have|i['’]ve got|i had|i suffer from|i live with|i struggle with|i take|i['’]m on|i am on|my|my \\w+ has)(?: \\w+){0,2}";
const I_CHINESE = "(?:我|本人)[^，。,.]{0,6}";

const about = (parts: { am?: string; have?: string; phrases: string; chinese: string }): RegExp =>
  new RegExp(
    [
      parts.am && `\\b${I_AM} ${anyOf(parts.am)}\\b`,
      parts.have && `\\b${I_HAVE} ${anyOf(parts.have)}\\b`,
      `\\b${anyOf(parts.phrases)}\\b`,
      anyOf(parts.chinese),
    ]
      .filter(Boolean)
      .join("|"),
    "i",
  );

const CATEGORIES = new Map<string, RegExp>(
  Object.entries({
    health: about({
      am: `diabetic, autistic, dyslexic, bipolar, depressed, pregnant, disabled, (?:colou?r[ -]?)?blind, deaf, epileptic,
           allergic, neurodivergent, hiv.positive, alcoholic, in (?:therapy|rehab|remission), (?:\\w+ )?patient with`,
      have: `adhd, autism, dyslexia, diabetes, cancer, depression, anxiety, ptsd, ocd, bipolar, epilepsy, asthma, hiv, arthritis,
             migraines?, insomnia, schizophrenia, disorder, disease, illness, disability, allerg(?:y|ies), medications?, meds,
             insulin, antidepressants?, chemo\\w*, therapist, psychiatrist, pregnancy, surgery, blood pressure, heart condition`,
      phrases:
        "diagnosed with, my (?:mental )?health(?![ -]?(?:check|endpoint|probe|route|app|bar)), my diagnosis is",
      chinese: `${I_CHINESE}(?:抑郁|焦虑症|糖尿病|癌|高血压|心脏病|多动症|自闭|哮喘|艾滋|乙肝|怀孕|残疾|色盲|失眠|过敏|确诊|患有|服药|吃药|病史|阅读障碍|ADHD)`,
    }),
    religion: about({
      am: "christian, muslim, jew(?:ish)?, hindu, buddhist, sikh, catholic, protestant, mormon, atheist, religious",
      phrases:
        "my (?:religion|faith|church|mosque|synagogue), i (?:believe in god|pray|keep kosher|observe (?:ramadan|shabbat|the sabbath))",
      chinese: `${I_CHINESE}(?:信佛|信教|信仰|基督|穆斯林|佛教|天主教|伊斯兰|道教|无神论)`,
    }),
    politics: about({
      am: "democrat, republican, socialist, communist, libertarian, tory, (?:left|right)-wing, an? (?:liberal|conservative)",
      phrases:
        "i (?:always |never )?voted? (?:for (?!option|the (?:first|second)|\\w+ing\\b)\\w+|labour|democrat|republican|conservative|green), my (?:politics|political \\w+)",
      chinese: `${I_CHINESE}(?:党员|政治立场|政治观点|政治倾向|左派|右派|民主党|共和党)`,
    }),
    sexuality: about({
      am: "gay, lesbian, bisexual, queer, trans(?:gender)?, asexual, non-?binary, homosexual, heterosexual",
      phrases: "my (?:sexuality|sexual orientation|sex life|gender identity)",
      chinese: `${I_CHINESE}(?:同性恋|双性恋|性取向|跨性别|无性恋)`,
    }),
    finances: about({
      am: "bankrupt, in debt, on (?:welfare|benefits)",
      phrases: `my (?:salary|income|debts?|mortgage|savings|net worth|credit score|bank (?:balance|account)|loans?|wages?),
                i (?:earn|owe|make) (?:about |around |only )?[$€£]?\\d[\\d,.]+k?`,
      chinese: "我(?:现在|每个?月|每年|家)?的?(?:工资|月薪|年薪|月?收入|存款|负债|欠了|有?房贷|破产)",
    }),
    identity_numbers: about({
      phrases: `\\d{3}-\\d{2}-\\d{4}, \\d{17}[\\dx], (?:\\d{4}[ -]){3}\\d{4},
                (?:ssn|social security|passport|national id|driver['’]?s licen[cs]e|tax id|credit card|iban)\\b[^\\d\\n]{0,20}\\d[\\d -]{4,}\\d`,
      chinese: "(?:身份证|护照|社保|银行卡)[^\\d\\n]{0,8}\\d{6}",
    }),
  }),
);

/** The first of the categories that the text falls in. One that is not built in is looked for as a word. */
export function sensitiveCategoryOf(text: string, categories: readonly string[]): string | undefined {
  return categories.find((name) => CATEGORIES.get(name)?.test(text) ?? lower(text).includes(lower(name)));
}
